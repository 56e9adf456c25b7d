import { InputError } from '../base/input-error'
import { countCells } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import { lineError } from './source'
import { mazeFromWallBits, walledRimShare } from './wall-bits'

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
  // An entrance and an exit may be open, but not a whole side.
  if (2 * (rows + cols) * (1 - walledRimShare({ rows, cols, bits })) > Math.max(2.5, Math.min(rows, cols) / 3)) {
    throw new InputError(
      `It is cut short after line ${listed[listed.length - 1].line}: the cells so far have no wall round them.`,
    )
  }
  return mazeFromWallBits({ rows, cols, bits }, (cell) => `line ${lines[cell]}`)
}

/** The fields of a line of numbers, however a spreadsheet has separated, quoted or spelt them. */
export function fieldsOf(line: string): string[] {
  const short = line.slice(0, 400).normalize('NFKC').replaceAll('"', '')
  const separator = ['\t', ';', ','].find((candidate) => short.includes(candidate))
  return (separator ? short.split(separator) : short.trim().split(/ +/)).map((field) => field.trim().replace(',', '.'))
}

export const wholeNumberOf = (field = ''): number =>
  field !== '' && Number.isInteger(Number(field)) && Number(field) >= 0 ? Number(field) : NaN
