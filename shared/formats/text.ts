import { InputError } from '../base/input-error'
import { openingsOf } from '../maze/border-gaps'
import { hasStartAndEnd, type Maze } from '../maze/maze'
import type { Reader, Reading, ReadOptions } from './reading'
import { cutsOf } from './symbols/cuts'
import { withLabelsInGaps } from './symbols/gap-labels'
import { layoutsOf } from './symbols/layouts'
import { unfolded, withoutGutter, withoutRemarks } from './symbols/margins'
import { bestReading } from './symbols/rank'
import { isSheetSeparator } from './symbols/separators'
import { readThinWalls } from './thin-walls'
import { readUnderscoreWalls } from './underscore-walls'

export const readText: Reader = ({ lines, wholeLines }, options) => readTypedLines(lines, options, wholeLines)

/** A typed maze: thin walls, or blocks as characters, numbers or the fields of a table. */
export function readTypedLines(typed: string[], options: ReadOptions, whole = typed): Reading | null {
  const texts = [typed, whole].map((lines) => withoutGutter(unfolded(lines)))
  const moved = withLabelsInGaps(texts[0])
  // A start or an end outside a border is the label of its gap. Where there is no border, it is a cell like any other.
  const labelled = moved && unlessRefused(() => readDrawing([moved, withLabelsInGaps(texts[1]) ?? texts[1]], options))
  if (labelled?.mazes.every((maze) => isBordered(maze) && hasStartAndEnd(maze))) return labelled
  const reading = readDrawing(texts, options)
  if (moved && reading?.mazes.every(isBordered))
    reading.doubts.push({ message: 'What is written beside its gaps was not understood.', remedy: 'endpoints' })
  return reading
}

const isBordered = (maze: Maze): boolean => maze.style !== 'blocks' || openingsOf(maze) !== null

function unlessRefused(read: () => Reading | null): Reading | null {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

function readDrawing(texts: string[][], options: ReadOptions): Reading | null {
  const [lines, wholeLines] = texts.map(withoutRemarks)
  const thin = options.walls || options.format === 'csv' ? null : (readThinWalls(lines) ?? readUnderscoreWalls(lines))
  if (thin && options.invert) throw new InputError('Wall and floor cannot be swapped where the walls are thin lines.')
  if (thin) return { ...thin, format: 'text' }
  const cuts = cutsOf(lines, wholeLines).filter(
    ({ format }) => options.format === 'matrix' || !options.format || (format === 'csv') === (options.format === 'csv'),
  )
  const families = cuts.map((cut) => ({
    cost: cuts[0].fit - cut.fit,
    layouts: () => layoutsOf(isSheetSeparator(cut.separator) ? wholeLines : lines, cut, options),
  }))
  return bestReading(families, options)
}
