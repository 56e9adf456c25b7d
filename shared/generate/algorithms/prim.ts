import type { Rng } from '../../base/rng'
import { firstSide } from '../../maze/cell'
import { SLOT_BITS } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { carve, type Maze } from '../../maze/maze'
import { isZero, randomSide, sidesToUnvisited } from '../sides'
import { randomRoom } from './algorithm'

/**
 * Prim's algorithm on rooms: join a random room of the frontier to a random neighbour in the maze.
 * Corridors radiate from the first room, with very many short dead ends.
 */
export function prim(maze: Maze, rng: Rng): void {
  const { cells } = maze
  const grid = gridOf(maze)
  const { classOf, offsets, back } = grid
  const frontier = new Int32Array(cells.length)
  const sidesToMaze = new Uint8Array(cells.length)
  let count = 0
  for (let cell = randomRoom(maze, rng); ;) {
    const row = classOf[cell] << SLOT_BITS
    for (let rest = sidesToUnvisited(cells, grid, cell); rest; rest &= rest - 1) {
      const slot = row + firstSide(rest)
      const next = cell + offsets[slot]
      // It stays on the list only if it is new there.
      frontier[count] = next
      count += isZero(sidesToMaze[next])
      sidesToMaze[next] |= 1 << back[slot]
    }
    if (count === 0) return
    const chosen = rng.below(count)
    cell = frontier[chosen]
    frontier[chosen] = frontier[--count]
    carve(cells, grid, cell, randomSide(sidesToMaze[cell], rng))
  }
}
