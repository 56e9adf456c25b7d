import type { Rng } from '../../base/rng'
import { FLOOR } from '../../maze/cell'
import { SLOT_BITS } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { carve, type Maze } from '../../maze/maze'
import { doorsOf } from '../doors'
import { randomSide } from '../sides'
import { randomRoom, type CarveOptions } from './algorithm'

/**
 * Aldous-Broder: walk at random, and carve each step that enters a room for the first time. Every perfect maze is equally
 * likely, as with Wilson's, but finding the last rooms is slow: the time grows faster than the size.
 */
export function aldousBroder(maze: Maze, rng: Rng, { progress }: CarveOptions): void {
  const { cells } = maze
  const grid = gridOf(maze)
  const { classOf, offsets } = grid
  const doors = doorsOf(maze)
  const rooms = cells.reduce((count, byte) => count + (byte === FLOOR ? 1 : 0), 0)
  for (let cell = randomRoom(maze, rng), unvisited = rooms - 1; unvisited > 0;) {
    const side = randomSide(doors[cell], rng)
    const next = cell + offsets[(classOf[cell] << SLOT_BITS) + side]
    if (cells[next] === FLOOR) {
      carve(cells, grid, cell, side)
      // Each halving of the unvisited rooms takes about as long as the last.
      if ((unvisited & --unvisited) === 0) progress(1 - Math.log2(unvisited + 1) / Math.log2(rooms))
    }
    cell = next
  }
}
