import type { Reader } from './reading'
import type { Renderer, Writer } from './writing'

export interface Format {
  label: string
  /** The first is the one that is written. */
  extensions: readonly string[]
  /** The file's first bytes. Such a format is never looked for in text. */
  signature?: readonly number[]
  /** The reader is loaded only for a text that matches. */
  clue?: RegExp
  /** Wall and floor can be swapped. */
  inverts?: boolean
  isPicture?: boolean
  reader?: () => Promise<Reader>
  /** A format is written either from the cells, or else drawn. */
  writer?: () => Promise<Writer>
  drawn?: {
    /** The document's pages in one file, or a picture of each maze. */
    as: 'pages' | 'pictures'
    /** With `text`, its viewer's fonts set the words. With `shapes` and `pixels`, ours must. */
    in: 'text' | 'shapes' | 'pixels'
    renderer: () => Promise<Renderer>
  }
  /** What it can be given to write: any maze, squares, squares as blocks, or squares with plain thin walls. */
  holds?: 'anything' | 'squares' | 'blocks' | 'walls'
  holdsSeveral?: boolean
  /** What a person should know before writing it. */
  note?: string
}

const DIGITS = '0 path, 1 wall, 2 start, 3 end.'

const readLists = async (): Promise<Reader> => (await import('./lists')).readLists
const readText = async (): Promise<Reader> => (await import('./text')).readText

/** Every format, in the order in which a file is offered to their readers: the strictest first. */
const TABLE = {
  png: {
    label: 'PNG picture',
    extensions: ['png'],
    signature: [0x89, 0x50, 0x4e, 0x47],
    inverts: true,
    isPicture: true,
    reader: async () => (await import('./png')).readPng,
    drawn: { as: 'pictures', in: 'pixels', renderer: async () => (await import('./drawn/pictures')).renderPng },
  },
  jpeg: {
    label: 'JPEG picture',
    extensions: ['jpg', 'jpeg'],
    signature: [0xff, 0xd8, 0xff],
    inverts: true,
    isPicture: true,
    reader: async () => (await import('./jpeg')).readJpeg,
  },
  pgm: {
    label: 'PGM occupancy map',
    extensions: ['pgm'],
    signature: [0x50],
    inverts: true,
    isPicture: true,
    reader: async () => (await import('./pgm')).readPgm,
  },
  npy: {
    label: 'NumPy array',
    extensions: ['npy'],
    signature: [0x93, 0x4e, 0x55, 0x4d, 0x50, 0x59],
    inverts: true,
    reader: async () => (await import('./npy')).readNpy,
  },
  xlsx: {
    label: 'Excel workbook',
    extensions: ['xlsx'],
    signature: [0x50, 0x4b, 0x03, 0x04],
    inverts: true,
    reader: async () => (await import('./xlsx')).readXlsx,
  },
  'micromouse-maz': {
    label: 'Micromouse binary',
    extensions: ['maz'],
    signature: [],
    reader: async () => (await import('./micromouse-maz')).readMicromouseMaz,
  },
  maze: {
    label: 'Mazewright document',
    extensions: ['maze'],
    clue: /"format"\s*:\s*"mazewright"/,
    reader: async () => (await import('./maze-file-reader')).readMazeFile,
    writer: async () => (await import('./maze-file')).writeMazeFile,
    holds: 'anything',
    holdsSeveral: true,
  },
  svg: {
    label: 'SVG picture',
    extensions: ['svg'],
    clue: /<svg[\s>:]/,
    inverts: true,
    isPicture: true,
    reader: async () => (await import('./svg')).readSvg,
    drawn: { as: 'pictures', in: 'text', renderer: async () => (await import('./drawn/pictures')).renderSvg },
  },
  pdf: {
    label: 'PDF pages',
    extensions: ['pdf'],
    drawn: { as: 'pages', in: 'shapes', renderer: async () => (await import('./drawn/pdf')).renderPdf },
  },
  tiled: {
    label: 'Tiled map',
    note: 'Its tile picture is saved beside it.',
    extensions: ['tmj', 'tmx'],
    clue: /"tilelayer"|<map\s[^>]*\btilewidth=/,
    inverts: true,
    reader: async () => (await import('./tiled/reader')).readTiled,
    writer: async () => (await import('./tiled/writer')).writeTiled,
    holds: 'blocks',
  },
  movingai: {
    label: 'Moving AI map',
    note: '“.” is floor, and “@” wall.',
    extensions: ['map'],
    clue: /height[\s,;"]+\d/i,
    inverts: true,
    reader: async () => (await import('./movingai')).readMovingAi,
    writer: async () => (await import('./movingai')).writeMovingAi,
    holds: 'blocks',
  },
  pyamaze: {
    label: 'pyamaze CSV',
    extensions: ['csv'],
    clue: /\(\d+, ?\d+\)/,
    reader: async () => (await import('./pyamaze')).readPyamaze,
  },
  hex42: {
    label: 'Hexadecimal walls',
    extensions: ['txt', 'hex'],
    clue: /^[ "]*[9bdf]/im,
    reader: async () => (await import('./hex42')).readHex42,
  },
  json: {
    label: 'JSON list',
    note: DIGITS,
    extensions: ['json'],
    clue: /^\s*[[{]/,
    inverts: true,
    reader: readLists,
    writer: async () => (await import('./matrix-writers')).writeJson,
    holds: 'blocks',
    holdsSeveral: true,
  },
  python: {
    label: 'Python list',
    note: DIGITS,
    extensions: ['py', 'c', 'h', 'cpp', 'java', 'js'],
    clue: /[[{(]/,
    inverts: true,
    reader: readLists,
    writer: async () => (await import('./matrix-writers')).writePython,
    holds: 'blocks',
    holdsSeveral: true,
  },
  'micromouse-num': {
    label: 'Micromouse numbers',
    extensions: ['num'],
    clue: /0/,
    reader: async () => (await import('./micromouse-num')).readMicromouseNum,
  },
  'micromouse-text': {
    label: 'Micromouse text',
    note: 'S is the start, and G the goal.',
    extensions: ['txt'],
    clue: /o--/,
    reader: async () => (await import('./micromouse-text')).readMicromouseText,
    writer: async () => (await import('./micromouse-text')).writeMicromouseText,
    holds: 'walls',
  },
  csv: {
    label: 'CSV',
    note: DIGITS,
    extensions: ['csv', 'tsv'],
    inverts: true,
    reader: readText,
    writer: async () => (await import('./matrix-writers')).writeCsv,
    holds: 'blocks',
    holdsSeveral: true,
  },
  matrix: {
    label: 'Number matrix',
    note: DIGITS,
    extensions: ['txt'],
    inverts: true,
    reader: readText,
    writer: async () => (await import('./matrix-writers')).writeMatrix,
    holds: 'blocks',
    holdsSeveral: true,
  },
  text: {
    label: 'Text maze',
    note: 'S is the start, and E the end.',
    extensions: ['txt'],
    inverts: true,
    reader: readText,
    writer: async () => (await import('./text-writer')).writeText,
    holds: 'squares',
    holdsSeveral: true,
  },
} satisfies Record<string, Format>

export type FormatName = keyof typeof TABLE

export const FORMATS: Record<FormatName, Format> = TABLE
const NAMES = Object.keys(FORMATS) as FormatName[]
export const READ_FORMATS = NAMES.filter((name) => FORMATS[name].reader)
/** The most general first, as a list for people wants them. */
export const OUTPUT_FORMATS = NAMES.filter((name) => FORMATS[name].writer ?? FORMATS[name].drawn).reverse()
export const DATA_FORMATS = OUTPUT_FORMATS.filter((name) => FORMATS[name].writer)
export const drawnAs = (kind: 'pages' | 'pictures'): FormatName[] =>
  NAMES.filter((name) => FORMATS[name].drawn?.as === kind)

export const extensionOf = (format: FormatName): string => FORMATS[format].extensions[0]
export const READ_EXTENSIONS = [...new Set(['maze', ...READ_FORMATS.flatMap((name) => FORMATS[name].extensions)])]

export const hasSignature = (format: FormatName, bytes: Uint8Array): boolean =>
  FORMATS[format].signature?.every((byte, at) => bytes[at] === byte) ?? false
