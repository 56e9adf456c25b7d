import type { Lattice } from '../maze/blocks'
import { isFloor, OUTSIDE } from '../maze/cell'
import type { Maze } from '../maze/maze'

/** Tells whether a block is on the rim of the grid or of the outline. */
export const isRim =
  ({ cells, cols }: Maze) =>
  (block: number): boolean =>
    block < cols ||
    block >= cells.length - cols ||
    block % cols === 0 ||
    block % cols === cols - 1 ||
    cells[block - cols] === OUTSIDE ||
    cells[block + cols] === OUTSIDE ||
    cells[block - 1] === OUTSIDE ||
    cells[block + 1] === OUTSIDE

/** Blocks have a border when three quarters of their rim are not floor, which allows for openings. */
export function hasBorder(maze: Maze): boolean {
  const { cells, rows, cols } = maze
  if (maze.style === 'walls' || (rows - 2) * (cols - 2) < 2) return false
  let openings = 0
  for (let col = 0; col < cols; col++) openings += +isFloor(cells[col]) + +isFloor(cells[(rows - 1) * cols + col])
  for (let row = 1; row < rows - 1; row++)
    openings += +isFloor(cells[row * cols]) + +isFloor(cells[(row + 1) * cols - 1])
  return openings <= (rows + cols - 2) / 2
}

/** Tells whether a block belongs to the border. Where there is none, a block on the rim is a wall like any other. */
export const isBorder = (maze: Maze): ((block: number) => boolean) => (hasBorder(maze) ? isRim(maze) : () => false)

/** 0 for a room, 1 for a door, 2 for a pillar. */
export const stepsOffRoom = ({ cols }: Maze, { firstRow, firstCol }: Lattice, block: number): number =>
  ((Math.floor(block / cols) - firstRow) & 1) + (((block % cols) - firstCol) & 1)

export const isRoom = (maze: Maze, lattice: Lattice, block: number): boolean => stepsOffRoom(maze, lattice, block) === 0
export const isPillar = (maze: Maze, lattice: Lattice, block: number): boolean =>
  stepsOffRoom(maze, lattice, block) === 2

/** Rooms at odd rows and columns, as inside a border. */
export const borderedLattice = ({ rows, cols }: Maze): Lattice => ({
  firstRow: 1,
  firstCol: 1,
  rows: rows >> 1,
  cols: cols >> 1,
})
