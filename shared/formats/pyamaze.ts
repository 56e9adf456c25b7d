import { fieldsOf, mazeFromCellList, wholeNumberOf, type ListedCell } from './cell-list'
import { clearReading, type Reader } from './reading'
import { isBlank, lineError, quote } from './source'

const CELL = /\((\d{1,9}), ?(\d{1,9})\)/
/** In the order of a cell's sides. */
const SIDES = ['n', 'e', 's', 'w']

/** A line a cell under the header `cell,E,W,N,S`. Cells count from 1, and 1 is open. The route is from last to first. */
export const readPyamaze: Reader = ({ lines }) => {
  const header = lines.findIndex((line) => /cell/i.test(line) && fieldsOf(line.toLowerCase()).includes('cell'))
  if (header < 0) return null
  const columns = SIDES.map((side) => fieldsOf(lines[header].toLowerCase()).indexOf(side))
  if (columns.includes(-1)) throw lineError(header + 1, `lacks the column ${SIDES[columns.indexOf(-1)].toUpperCase()}`)
  const last = lines.findLastIndex((line) => CELL.test(line))
  const cells = lines.flatMap((text, index): ListedCell[] => {
    if (index <= header || index > last || isBlank(text)) return []
    const [, row = 0, col = 0] = (CELL.exec(text) ?? []).map(Number)
    const fields = fieldsOf(text.replace(CELL, ''))
    const flags = columns.map((column) => wholeNumberOf(fields[column]))
    if (!flags.every((flag) => flag <= 1) || row < 1 || col < 1) {
      throw lineError(index + 1, `should be a cell and four values of 0 or 1, not ${quote(text)}`)
    }
    const walls = flags.reduce((sum, isOpen, side) => (isOpen ? sum : sum | (1 << side)), 0)
    return [{ line: index + 1, row: row - 1, col: col - 1, walls }]
  })
  if (cells.length === 0) throw lineError(header + 1, 'is a header with no cells below it')
  const maze = mazeFromCellList(cells)
  return clearReading(maze.cells.length > 1 ? { ...maze, start: maze.cells.length - 1, ends: [0] } : maze)
}
