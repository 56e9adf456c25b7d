import { fieldsOf, mazeFromCellList, wholeNumberOf, type ListedCell } from './cell-list'
import { useContestEndpoints } from './endpoints'
import { clearReading, type Reader } from './reading'
import { isBlank, lineError, quote } from './source'
import { sampleOf } from './symbols/runs'

function parseLine(line: string): number[] | null {
  const numbers = fieldsOf(line).map(wholeNumberOf)
  return numbers.length === 6 && numbers.every((value, at) => value <= (at < 2 ? Infinity : 1)) ? numbers : null
}

/** A line a cell, `x y N E S W`, where 1 is a wall and y counts up from the bottom. */
export const readMicromouseNum: Reader = ({ lines }) => {
  const sample = sampleOf(lines)
  if (sample.filter(parseLine).length < sample.length / 3) return null
  const parsed = lines.map(parseLine)
  const cells = parsed.flatMap((numbers, index): ListedCell[] => {
    if (!numbers) return []
    const [col, y, north, east, south, west] = numbers
    return [{ line: index + 1, row: y, col, walls: north | (east << 1) | (south << 2) | (west << 3) }]
  })
  if (!isCellList(cells)) return null
  // With no number above 3, any flaw makes it more likely a matrix.
  const mayBeMatrix = cells.every(({ row, col }) => row <= 3 && col <= 3)
  if (mayBeMatrix && lines.some((line, at) => !parsed[at] && fieldsOf(line).length === 6 && /^\W*\d/.test(line)))
    return null
  const [first, last] = [cells[0].line, cells[cells.length - 1].line]
  const damaged = lines.findIndex((line, at) => at >= first && at < last && !parsed[at] && !isBlank(line))
  if (damaged >= 0) throw lineError(damaged + 1, `should be “x y N E S W”, not ${quote(lines[damaged])}`)

  const top = cells.reduce((most, { row }) => Math.max(most, row), 0)
  const maze = mazeFromCellList(cells.map((cell) => ({ ...cell, row: top - cell.row })))
  useContestEndpoints(maze)
  return clearReading(maze)
}

/** A matrix can be six wide too, but its first two columns do not count through a grid whose edges are walled. */
function isCellList(cells: ListedCell[]): boolean {
  const places = new Set(cells.map(({ row, col }) => `${row},${col}`))
  const walled = [
    ...cells.filter(({ col }) => col === 0).map(({ walls }) => walls & 8),
    ...cells.filter(({ row }) => row === 0).map(({ walls }) => walls & 4),
  ]
  const isGrid = ['0,0', '0,1', '1,0', '1,1'].every((place) => places.has(place)) && places.size >= 0.9 * cells.length
  return isGrid && walled.filter(Boolean).length >= 0.8 * walled.length
}
