import { toRooms } from '../maze/border-gaps'
import { SOLID } from '../maze/cell'
import { createMaze, linkBlocks } from '../maze/maze'
import { clearReading, type Reading } from './reading'
import { greatestCommonDivisor, isBlank, lineError } from './source'

/**
 *      _____      A line of text is a row of rooms: an underscore is the wall below, and a bar the wall beside.
 *     |_  | |
 *     |_____|
 */
export function readUnderscoreWalls(allLines: string[]): Reading | null {
  const lines = allLines.filter((line) => !isBlank(line))
  const top = lines.findIndex((line, at) => /^[ _.]+$/.test(line) && line.includes('_') && lines[at + 1]?.includes('|'))
  if (top < 0) return null
  const after = lines.findIndex((line, at) => at > top && !/[|_]/.test(line))
  const rows = lines.slice(top + 1, after < 0 ? undefined : after)
  if (rows.length === 0) return null
  const left = rows.reduce((least, row) => (row.includes('|') ? Math.min(least, row.indexOf('|')) : least), Infinity)
  const right = rows.reduce((most, row) => Math.max(most, row.lastIndexOf('|')), 0)
  let pitch = 0
  for (const row of rows)
    for (const { index } of row.matchAll(/\|/g)) pitch = greatestCommonDivisor(pitch, index - left)
  if (pitch === 0) return null
  if (pitch === 1) throw lineError(allLines.indexOf(rows[0]) + 1, 'starts a maze whose upright walls are not in line')
  if (pitch > 4) pitch = [2, 3].find((step) => pitch % step === 0) ?? pitch

  const blocks = createMaze(
    { shape: 'square', rows: 2 * rows.length + 1, cols: (2 * (right - left)) / pitch + 1 },
    'blocks',
  )
  for (let row = 0, cell = 0; row < blocks.rows; row++) {
    const text = lines[top + ((row + 1) >> 1)]
    for (let col = 0; col < blocks.cols; col++, cell++) {
      const character = text[left + (col >> 1) * pitch + (col % 2)]
      if (row % 2 ? col % 2 === 0 && character === '|' : col % 2 === 0 || character === '_') blocks.cells[cell] = SOLID
      if (row % 2 && col % 2 && character === 'S') blocks.start = cell
      if (row % 2 && col % 2 && /^[EGF]$/.test(character)) blocks.ends.push(cell)
    }
  }
  linkBlocks(blocks)
  return clearReading(toRooms(blocks))
}
