import { EAST, NORTH, SOUTH, WEST } from '../../maze/cell'
import type { Maze } from '../../maze/maze'
import type { Rng } from '../../maze/rng'

/**
 * Binary tree: each room opens north or west on the toss of a coin. The top row and the left column are straight corridors,
 * and the grain runs diagonally. Whole square grids only.
 */
export function binaryTree({ cells, rows, cols }: Maze, rng: Rng): void {
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (cell === 0) continue
      // 1 for north and 0 for west, as arithmetic: a branch on a coin toss is slow.
      const north = row === 0 ? 0 : col === 0 ? 1 : rng.bits() & 1
      cells[cell] = 1 << (WEST + north * (NORTH - WEST))
      cells[cell - 1 - north * (cols - 1)] |= 1 << (EAST + north * (SOUTH - EAST))
    }
  }
}
