import { InputError } from '../input-error'
import type { Reader, Reading, ReadOptions } from './reading'
import { readCharacterGrid } from './symbols/character-grid'
import { readThinWalls } from './thin-walls'
import { readUnderscoreWalls } from './underscore-walls'

export const readText: Reader = ({ lines }, options) => readDrawnLines(lines, options)

/** A maze drawn in characters, with thin walls or blocks. */
export function readDrawnLines(lines: string[], options: ReadOptions): Reading | null {
  const thin = options.walls ? null : (readThinWalls(lines) ?? readUnderscoreWalls(lines))
  if (thin && options.invert) throw new InputError('Wall and floor cannot be swapped where the walls are thin lines.')
  return thin ?? readCharacterGrid(lines, options)
}
