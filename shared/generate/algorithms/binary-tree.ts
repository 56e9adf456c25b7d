import type { Rng } from '../../base/rng'
import { EAST, NORTH, SOUTH, WEST } from '../../maze/cell'
import type { Maze } from '../../maze/maze'

/**
 * Binary tree: each room opens north or west on the toss of a coin. The top row and the left column are straight corridors,
 * and the grain runs diagonally. Whole square grids only.
 */
export function binaryTree({ cells, rows, cols }: Maze, rng: Rng): void {
  for (let cell = 1; cell < cols; cell++) {
    cells[cell] = 1 << WEST
    cells[cell - 1] |= 1 << EAST
  }
  for (let first = cols; first < rows * cols; first += cols) {
    cells[first] = 1 << NORTH
    cells[first - cols] |= 1 << SOUTH
    for (let col = 1, coins = rng.bits(); col < cols; col++, coins = col & 31 ? coins >> 1 : rng.bits()) {
      // 1 for north and 0 for west, as arithmetic: a branch on a coin toss is slow.
      const north = coins & 1
      cells[first + col] = (north << NORTH) | ((north ^ 1) << WEST)
      cells[first + col - 1 - north * (cols - 1)] |= (north << SOUTH) | ((north ^ 1) << EAST)
    }
  }
}
