import { InputError } from '../base/input-error'
import { openingsOf } from '../maze/border-gaps'
import { hasStartAndEnd, type Maze } from '../maze/maze'
import type { Reader, Reading, ReadOptions } from './reading'
import { quote } from './source'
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
  if (!moved) return readDrawing(texts, options)
  // A start or an end outside a border is the label of its gap. Where there is no border, it is a cell like any other.
  const labelled = unlessRefused(() =>
    readDrawing([moved.lines, withLabelsInGaps(texts[1])?.lines ?? texts[1]], options),
  )
  if (!labelled?.mazes.every(isBordered)) return readDrawing(texts, options)
  if (!moved.stray && labelled.mazes.every(hasStartAndEnd)) return labelled
  if (options.reading) return options.reading === 1 ? labelled : readDrawing(texts, { ...options, reading: 1 })
  const choices = ['the maze inside its border', 'a maze with cells outside that border']
  const cause = moved.stray
    ? `${quote(moved.stray.text)} in line ${moved.stray.row + 1} is outside the border, but not at a gap.`
    : 'What is written outside the gaps does not give a start and an end.'
  const message = `${cause} It was read as ${choices[0]}, but could be ${choices[1]}.`
  return { ...labelled, doubts: [{ message, remedy: 'reading', choices }, ...labelled.doubts] }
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
