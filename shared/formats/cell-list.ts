import { InputError } from '../input-error'
import { countCells } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import { lineError } from './source'
import { mazeFromWallBits } from './wall-bits'

/** One line of a format that lists the cells one by one. */
export interface ListedCell {
  line: number
  row: number
  col: number
  /** As in `WallBits`. */
  walls: number
}

export function mazeFromCellList(listed: ListedCell[]): Maze {
  const rows = listed.reduce((most, { row }) => Math.max(most, row + 1), 0)
  const cols = listed.reduce((most, { col }) => Math.max(most, col + 1), 0)
  const count = countCells({ shape: 'square', rows, cols })
  if (listed.length < count) {
    throw new InputError(
      `It lists ${listed.length} cells, up to line ${listed[listed.length - 1].line}, but ${rows} × ${cols} needs ${count}.`,
    )
  }
  const bits = new Uint8Array(count)
  const lines = new Int32Array(count)
  for (const { line, row, col, walls } of listed) {
    const cell = row * cols + col
    if (lines[cell]) throw lineError(line, `repeats the cell of line ${lines[cell]}`)
    lines[cell] = line
    bits[cell] = walls
  }
  return mazeFromWallBits({ rows, cols, bits }, (cell) => `line ${lines[cell]}`)
}

/** The whole numbers in a line, however a spreadsheet has separated or quoted them. Null if anything else is there. */
export function wholeNumbersIn(line: string): number[] | null {
  if (line.length > 400) return null
  const plain = /[;\t]/.test(line) ? line.replace(/(\d),0+(?![\d ]*\))\b/g, '$1') : line
  const numbers = plain
    .split(/[\s,;"()]+/)
    .filter(Boolean)
    .map(Number)
  return numbers.every((value) => Number.isInteger(value) && value >= 0) ? numbers : null
}
