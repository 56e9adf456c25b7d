import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { defaultLayout } from '@shared/document/layout'
import { drawBlocks } from '@shared/formats/draw-text'
import { read } from '@shared/formats/read'
import { write } from '@shared/formats/write'
import { toBlocks } from '@shared/maze/blocks'

const ASSETS = {
  jpegWasm: '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  resvgWasm: '@resvg/resvg-wasm/index_bg.wasm',
  regularFont: '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf',
  boldFont: '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf',
}
export const context = {
  progress() {},
  loadAsset: async (name) => readFileSync(createRequire(import.meta.url).resolve(ASSETS[name])),
}
export const layout = defaultLayout('en-GB')

export const open = (file, options = {}) =>
  read({ bytes: typeof file === 'string' ? Buffer.from(file) : file, options }, context)

export const save = async (format, ...mazes) => Buffer.from((await write({ format, mazes, layout }))[0].bytes)

/** As `2 0 / 1 3`, without the spaces inside rows. Thin walls are shown as their blocks. */
export const digitsOf = (maze) => drawBlocks(toBlocks(maze), '0123').join(' / ')

/** The digits of a file that must hold one maze and leave no doubt. */
export async function readClearly(file, options = {}) {
  const { mazes, doubts } = await open(file, options)
  if (doubts.length > 0 || mazes.length !== 1) throw new Error(`${mazes.length} mazes. ${doubts[0]?.message}`)
  return digitsOf(mazes[0])
}

const eachLine = (change) => (text) => text.replace(/\n$/, '').split('\n').map(change).join('\n') + '\n'

/** How Windows, editors and spreadsheets save any text again. */
export const RESAVES = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'mixed line ends': (text) => text.replace('\n', '\r\n'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'no last line end': (text) => text.replace(/\n$/, ''),
  'blank lines round it': (text) => `\n\n${text}\n  \n\n`,
  'a title': (text) => `Maze for week 3\n${text}`,
  'an underlined title': (text) => `My maze (easy)\n==============\n\n${text}`,
  'a code fence': (text) => `\`\`\`text\n${text}\`\`\`\n`,
  'trimmed lines': eachLine((line) => line.trimEnd()),
  'padded lines': eachLine((line) => `${line} `),
}

/** What a spreadsheet does to lines that it keeps whole, in its first column. */
export const ONE_COLUMN_RESAVES = {
  'quoted lines': eachLine((line) => `"${line}"`),
  'empty columns': eachLine((line) => `${line.includes(',') ? `"${line}"` : line},,`),
  'double spacing': (text) => text.replaceAll('\n', '\n\n'),
}
