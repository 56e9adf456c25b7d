import { mazeFromCellList, wholeNumbersIn, type ListedCell } from './cell-list'
import { clearReading, type Reader } from './reading'
import { isBlank, lineError, quote } from './source'

const HEADER = /^[\s",;]*cell((?:[\s",;]+[ENSW]){4})[\s",;]*$/i

/** A line a cell under the header `cell,E,W,N,S`. Cells count from 1, and 1 is open. The route is from last to first. */
export const readPyamaze: Reader = ({ lines }) => {
  const header = lines.findIndex((line) => HEADER.test(line))
  if (header < 0) return null
  const sides = [...(HEADER.exec(lines[header])?.[1] ?? '').toUpperCase().replace(/\W/g, '')].map((letter) =>
    'NESW'.indexOf(letter),
  )
  const last = lines.findLastIndex((line) => /\(\d+, ?\d+\)[\s",;]+\S/.test(line))
  const cells = lines.flatMap((text, index): ListedCell[] => {
    if (index <= header || index > last || isBlank(text)) return []
    const [row, col, ...flags] = wholeNumbersIn(text) ?? []
    if (flags.length !== 4 || flags.some((flag) => flag > 1) || row < 1 || col < 1) {
      throw lineError(index + 1, `should be a cell and four values of 0 or 1, not ${quote(text)}`)
    }
    const walls = flags.reduce((sum, isOpen, at) => (isOpen ? sum : sum | (1 << sides[at])), 0)
    return [{ line: index + 1, row: row - 1, col: col - 1, walls }]
  })
  if (cells.length === 0) throw lineError(header + 1, 'is a header with no cells below it')
  const maze = mazeFromCellList(cells)
  return clearReading(maze.cells.length > 1 ? { ...maze, start: maze.cells.length - 1, ends: [0] } : maze)
}
