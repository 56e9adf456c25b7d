import { InputError } from '../base/input-error'
import { firstSide, isOpen } from '../maze/cell'
import { backSide, innerSidesOf, neighbour } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { createMaze, type Maze } from '../maze/maze'

/** Four bits a cell, row by row, set where there is a wall: north 1, east 2, south 4, west 8. */
export interface WallBits {
  rows: number
  cols: number
  bits: Uint8Array
}

/** The share of the rim that is walled. It is high in a real file, and tells these formats from others that are digits. */
export function walledRimShare({ rows, cols, bits }: WallBits): number {
  let walls = 0
  for (let col = 0; col < cols; col++) walls += (bits[col] & 1) + ((bits[(rows - 1) * cols + col] >> 2) & 1)
  for (let row = 0; row < rows; row++) walls += ((bits[row * cols] >> 3) & 1) + ((bits[(row + 1) * cols - 1] >> 1) & 1)
  return walls / (2 * (rows + cols))
}

/** Each wall is stated twice, and both must agree. `placeOf` names a cell's line or byte for the error. */
export function mazeFromWallBits({ rows, cols, bits }: WallBits, placeOf: (cell: number) => string): Maze {
  const maze = createMaze({ shape: 'square', rows, cols })
  const grid = gridOf(maze)
  const { cells } = maze
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = ~bits[cell] & innerSidesOf(grid, cell)
  for (let cell = 0; cell < cells.length; cell++) {
    for (let rest = cells[cell]; rest; rest &= rest - 1) {
      const next = neighbour(grid, cell, firstSide(rest))
      if (isOpen(cells[next], backSide(grid, cell, firstSide(rest)))) continue
      throw new InputError(`There is a wall at ${placeOf(next)}, but its other side, at ${placeOf(cell)}, is open.`)
    }
  }
  return maze
}
