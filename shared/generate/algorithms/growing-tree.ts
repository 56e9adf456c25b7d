import type { Rng } from '../../base/rng'
import { gridOf } from '../../maze/grid-of'
import { carve, type Maze } from '../../maze/maze'
import { randomSide, sidesToUnvisited } from '../sides'
import { randomRoom } from './algorithm'

/**
 * Growing tree: grow from the newest room three times in four, and otherwise from any room that may still grow.
 * The texture lies between depth first and Prim's: short winding runs that fork often.
 */
export function growingTree(maze: Maze, rng: Rng): void {
  const { cells } = maze
  const grid = gridOf(maze)
  const growing = new Int32Array(cells.length)
  let count = 0
  growing[count++] = randomRoom(maze, rng)
  while (count > 0) {
    const chosen = rng.bits() & 3 ? count - 1 : rng.below(count)
    const sides = sidesToUnvisited(cells, grid, growing[chosen])
    if (sides) growing[count++] = carve(cells, grid, growing[chosen], randomSide(sides, rng))
    else growing[chosen] = growing[--count]
  }
}
