import { InputError } from '../base/input-error'
import type { JobContext } from '../base/job-context'
import { checkDocumentSize, checkFileSize } from '../base/limits'
import { NO_CELL } from '../maze/cell'
import { brokenEndpointRule, brokenRule } from '../maze/rules'
import { placeEndpoints } from './endpoints'
import { READ_FORMATS, FORMATS, hasSignature, type FormatName } from './formats'
import type { Reader, Reading, ReadOptions } from './reading'
import { noMazeError, Source } from './source'

export interface ReadInput {
  bytes: Uint8Array
  options?: ReadOptions & { format?: FormatName }
}

export interface ReadResult extends Omit<Reading, 'format'> {
  format: FormatName
}

/** The one way in for a maze: a file, a drop, a paste or a recovery copy. */
export async function read({ bytes, options = {} }: ReadInput, context: JobContext): Promise<ReadResult> {
  checkFileSize(bytes.length)
  const source = new Source(bytes)
  const asked = new Set<Reader>()
  for (const format of options.format ? familyOf(options.format) : candidatesFor(source)) {
    const reader = await FORMATS[format].reader?.()
    if (!reader || (FORMATS[format].signature && !hasSignature(format, bytes))) continue
    const reading = asked.has(reader) ? null : await reader(source, options, context)
    if (reading) return admit({ ...reading, format: reading.format ?? format }, options)
    asked.add(reader)
  }
  if (options.format) throw new InputError(`It is not in the format “${FORMATS[options.format].label}”.`)
  throw noMazeError()
}

const familyOf = (format: FormatName): FormatName[] => (format === 'matrix' ? ['python', 'matrix'] : [format])

const OTHER_FILES: [opening: RegExp, cause: string][] = [
  [/^%PDF/, 'It is a PDF. Save the maze in it as a PNG or SVG picture, and open that.'],
  [/^(GIF8|BM.{4}\0|RIFF|II\*\0|MM\0\*|.{4}ftyp)/s, 'This kind of picture cannot be read. Save it as PNG or JPEG.'],
  [/^P[346]\s+[#\d]/, 'This kind of picture cannot be read. Save it as PGM or PNG.'],
  [/^PK.{28,200}\.npy/s, 'It is an archive of NumPy arrays. Save the one that is the maze with numpy.save.'],
  [
    /^PK.{1,4}\0|^.{1,3}\cQ.{2,4}\cZ/s,
    'It is an archive, or a workbook of another kind. Unpack it, or save it as .xlsx or CSV.',
  ],
  [/^\s*<\?xml[^>]*>\s*<tileset/, 'It is a tileset from Tiled. Open the map that uses it.'],
  [/\0/, 'It is not a maze: it is neither text nor a picture or a workbook.'],
]

/** Clues are looked for within this many characters of either end of a text. */
const CLUE_REACH = 100_000

function* candidatesFor(source: Source): Generator<FormatName> {
  yield* READ_FORMATS.filter((name) => hasSignature(name, source.bytes))
  const { text } = source
  if (!/\S/.test(text)) throw new InputError('It is empty.')
  const other = OTHER_FILES.find(([opening]) => opening.test(text.slice(0, 1024)))
  if (other) throw new InputError(other[1])
  const ends = text.length > 2 * CLUE_REACH ? text.slice(0, CLUE_REACH) + text.slice(-CLUE_REACH) : text
  for (const name of READ_FORMATS) {
    if (!FORMATS[name].signature && (FORMATS[name].clue?.test(ends) ?? true)) yield name
  }
}

/** The gate that every reading passes. */
function admit(result: ReadResult, options: ReadOptions): ReadResult {
  const { mazes, format } = result
  if (options.invert && !FORMATS[format].inverts) {
    throw new InputError(`Wall and floor cannot be swapped in the format “${FORMATS[format].label}”.`)
  }
  checkDocumentSize(mazes)
  mazes.forEach((maze, index) => {
    // No file stores the open sides of blocks. `linkBlocks` derives them, so they need no second look.
    const rule = maze.style === 'blocks' ? brokenEndpointRule(maze) : brokenRule(maze)
    if (rule) throw new InputError(`${mazes.length > 1 ? `Maze ${index + 1}` : 'The maze'} is damaged: ${rule}.`)
    placeEndpoints(maze, options)
    if ((options.start || options.end) && maze.start !== NO_CELL && maze.ends.includes(maze.start)) {
      throw new InputError('The start and the end cannot be the same cell.')
    }
  })
  const isSettled = options.start && options.end
  return { ...result, doubts: result.doubts.filter(({ remedy }) => !(isSettled && remedy === 'endpoints')) }
}
