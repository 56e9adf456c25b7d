import type { Rng } from '../../base/rng'
import { EAST, NORTH, SOUTH, WEST } from '../../maze/cell'
import type { Maze } from '../../maze/maze'

/**
 * Sidewinder: cut each row into runs, and open each run north at one random room. The top row is one corridor, and no route
 * toward it ever has to go down. Whole square grids only.
 */
export function sidewinder({ cells, rows, cols }: Maze, rng: Rng): void {
  for (let cell = 1; cell < cols; cell++) {
    cells[cell] = 1 << WEST
    cells[cell - 1] |= 1 << EAST
  }
  for (let first = cols; first < rows * cols; first += cols) {
    for (let col = 0, run = 1, cameFromWest = 0; col < cols; col++) {
      // 1 or 0, as arithmetic: a branch on a coin toss is slow.
      const bits = rng.bits()
      const goesEast = col < cols - 1 ? bits & 1 : 0
      cells[first + col] = (cameFromWest << WEST) | (goesEast << EAST)
      const door = first + col - (Math.imul(bits >>> 16, run) >>> 16)
      cells[door] |= (goesEast ^ 1) << NORTH
      cells[door - cols] |= (goesEast ^ 1) << SOUTH
      run = (run & -goesEast) + 1
      cameFromWest = goesEast
    }
  }
}
