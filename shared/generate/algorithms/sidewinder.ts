import { EAST, NORTH, SOUTH, WEST } from '../../maze/cell'
import type { Maze } from '../../maze/maze'
import type { Rng } from '../../maze/rng'

/**
 * Sidewinder: cut each row into runs, and open each run north at one random room. The top row is one corridor, and no route
 * toward it ever has to go down. Whole square grids only.
 */
export function sidewinder({ cells, rows, cols }: Maze, rng: Rng): void {
  for (let row = 0; row < rows; row++) {
    const rowEnd = (row + 1) * cols
    for (let first = row * cols; first < rowEnd;) {
      // Leading zeros count the tosses of a coin before the first head.
      const end = row === 0 ? rowEnd : Math.min(rowEnd, first + 1 + Math.clz32(rng.bits()))
      for (let cell = first + 1; cell < end; cell++) {
        cells[cell - 1] |= 1 << EAST
        cells[cell] = 1 << WEST
      }
      if (row > 0) {
        const door = first + rng.below(end - first)
        cells[door] |= 1 << NORTH
        cells[door - cols] |= 1 << SOUTH
      }
      first = end
    }
  }
}
