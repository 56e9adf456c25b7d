import type { Doubt } from '@shared/base/doubt'
import { InputError } from '@shared/base/input-error'
import { read, type ReadResult } from '@shared/formats/read'
import { NO_CELL } from '@shared/maze/cell'
import type { Maze } from '@shared/maze/maze'
import { readStandardInput, readUserFile } from '../files/read-file'
import type { ReadFlags } from './flags'
import { jobContext } from './terminal'

const REMEDIES: Record<NonNullable<Doubt['remedy']>, string> = {
  invert: '--invert to swap wall and floor',
  walls: '--wall SYMBOL for each symbol that is a wall',
  labels: '--labels to drop them',
  reading: '--reading 1 for the first or --reading 2 for the second',
  endpoints: '--start ROW,COL and --end ROW,COL',
}

/** Does something with a file's bytes, and names the file in any refusal. */
export async function withFile<Result>(file: string, use: (bytes: Uint8Array) => Promise<Result>): Promise<Result> {
  const bytes = await (file === '-' ? readStandardInput() : readUserFile(file))
  try {
    return await use(bytes)
  } catch (error) {
    if (error instanceof InputError) error.message = `${file === '-' ? 'standard input' : file}: ${error.message}`
    throw error
  }
}

/** A script cannot look at a guess, so a guess is refused until a flag settles it. */
async function readSurely(bytes: Uint8Array, { from, wall, guess, ...flags }: ReadFlags): Promise<ReadResult> {
  const { start, end, invert, labels } = flags
  const which = flags.reading && (flags.reading === '1' ? 1 : 2)
  const reading = await read(
    { bytes, options: { start, end, invert, labels, format: from, walls: wall, reading: which } },
    jobContext('Reading'),
  )
  const [doubt] = guess ? [] : reading.doubts
  if (!doubt) return reading
  throw new InputError(
    `${doubt.message} Pass ${doubt.remedy ? `${REMEDIES[doubt.remedy]}, or ` : ''}--guess to accept this reading.`,
  )
}

export const readMazes = (file: string, flags: ReadFlags): Promise<ReadResult> =>
  withFile(file, (bytes) => readSurely(bytes, flags))

export const readMazesWithEndpoints = (file: string, flags: ReadFlags): Promise<Maze[]> =>
  withFile(file, async (bytes) => {
    const { mazes } = await readSurely(bytes, flags)
    mazes.forEach(({ start, ends }, index) => {
      const missing = [start === NO_CELL && 'start', ends.length === 0 && 'end'].filter(Boolean)
      if (missing.length === 0) return
      const subject = mazes.length > 1 ? `Maze ${index + 1} of ${mazes.length}` : 'The maze'
      throw new InputError(
        `${subject} has no ${missing.join(' and no ')}. Pass ${missing.map((name) => `--${name} ROW,COL`).join(' and ')}.`,
      )
    })
    return mazes
  })
