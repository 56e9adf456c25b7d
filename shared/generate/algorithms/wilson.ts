import type { Rng } from '../../base/rng'
import { FLOOR } from '../../maze/cell'
import { SLOT_BITS } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { carve, type Maze } from '../../maze/maze'
import { doorsOf } from '../doors'
import { randomSide } from '../sides'
import { randomRoom } from './algorithm'

/**
 * Wilson's algorithm: walk at random from an unvisited room until the walk meets the maze, then carve the walk without its
 * loops. Every perfect maze is equally likely, so there is no grain. The first walks are long, as their target is tiny.
 */
export function wilson(maze: Maze, rng: Rng): void {
  const { cells } = maze
  const grid = gridOf(maze)
  const { classOf, offsets } = grid
  const doors = doorsOf(maze)
  /** The side by which the walk last left each room. Keeping only the last erases the loops. */
  const exits = new Uint8Array(cells.length)
  const root = randomRoom(maze, rng)
  for (let first = 0; first < cells.length; first++) {
    let met = first
    while (cells[met] === FLOOR && met !== root) {
      const side = (exits[met] = randomSide(doors[met], rng))
      met += offsets[(classOf[met] << SLOT_BITS) + side]
    }
    for (let cell = first; cell !== met;) cell = carve(cells, grid, cell, exits[cell])
  }
}
