import type { Rng } from '../base/rng'
import { CROSSING_BYTE, EAST_WEST, FOUR_SIDES } from '../maze/cell'
import { gridOf } from '../maze/grid-of'
import { carve, type Maze } from '../maze/maze'
import { shutDoors } from './doors'
import { SQUARE_SIDES } from './sides'

/**
 * Scatters crossings over a square maze that has no passages there yet, and fixes their sides. Each has a ring of eight plain
 * rooms, so that it is easy to read, and so that crossings can neither close a loop nor cut the floor in two.
 */
export function placeCrossings(maze: Maze, doors: Uint8Array, percent: number, rng: Rng): void {
  const { cells, cols, start, ends } = maze
  const grid = gridOf(maze)
  const isWhole = (cell: number): boolean =>
    grid.rooms?.bordersOf(cell).filter(({ is, line, via }) => is === 'door' && line.length === 4 && !via).length ===
      4 || !grid.rooms
  const hasRing = (cell: number): boolean =>
    doors[cell] === SQUARE_SIDES &&
    [0, -1, 1, -cols, cols].every((step) => isWhole(cell + step)) &&
    (doors[cell - cols] & doors[cell + cols] & EAST_WEST) === EAST_WEST
  const taken: number[] = []
  const free = doors.slice()
  // Two sweeps that skip rooms leave no regular pattern; the last fills the gaps.
  for (const oneIn of [8, 3, 1]) {
    for (let cell = 0; cell < cells.length; cell++) {
      if (free[cell] === 0 || !hasRing(cell) || cell === start || ends.includes(cell) || rng.below(oneIn) > 0) continue
      taken.push(cell)
      for (let middle = cell - cols; middle <= cell + cols; middle += cols)
        free[middle - 1] = free[middle] = free[middle + 1] = 0
    }
  }
  for (const cell of rng.shuffle(taken).slice(0, Math.ceil((taken.length * percent) / 100))) {
    for (const side of FOUR_SIDES) carve(cells, grid, cell, side)
    cells[cell] = CROSSING_BYTE
    shutDoors(doors, grid, cell)
  }
}
