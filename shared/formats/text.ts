import { InputError } from '../base/input-error'
import type { Reader, Reading, ReadOptions } from './reading'
import { cutsOf } from './symbols/cuts'
import { layoutsOf } from './symbols/layouts'
import { withoutGutter } from './symbols/prose'
import { bestReading } from './symbols/rank'
import { isSheetSeparator } from './symbols/separators'
import { readThinWalls } from './thin-walls'
import { readUnderscoreWalls } from './underscore-walls'

export const readText: Reader = ({ lines, wholeLines }, options) => readTypedLines(lines, options, wholeLines)

/** A typed maze: thin walls, or blocks as characters, numbers or the fields of a table. */
export function readTypedLines(typed: string[], options: ReadOptions, whole = typed): Reading | null {
  const [lines, wholeLines] = [typed, whole].map(withoutGutter)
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
