import type { Lattice } from '../maze/blocks'
import { OUTSIDE } from '../maze/cell'
import type { Maze } from '../maze/maze'

/** Tells whether a block is on the rim of the grid or of the outline. */
export const isBorder =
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
