import { countSides, FLOOR, MOST_SIDES } from '../../maze/cell'
import { gridOf } from '../../maze/grid-of'
import { carve, type Maze } from '../../maze/maze'
import type { Rng } from '../../maze/rng'
import { randomSide, sidesToUnvisited } from '../sides'
import { randomRoom, type CarveOptions } from './algorithm'

/**
 * Depth first: open one, two or all of a room's unvisited neighbours, go on from the last one opened, and back up when there
 * is none. One gives the backtracker's long winding corridors; more give many short branches.
 * Floor in several pieces gets a maze in each.
 */
export function depthFirst(maze: Maze, rng: Rng, { branching }: Pick<CarveOptions, 'branching'>): void {
  const { cells } = maze
  const grid = gridOf(maze)
  const most = branching === 'all' ? MOST_SIDES : branching
  const stack = new Int32Array(cells.length + 1)
  for (
    let root = randomRoom(maze, rng), scanned = 0;
    root >= 0;
    root = cells.indexOf(FLOOR, scanned), scanned = root + 1
  ) {
    let top = 0
    stack[top++] = root
    while (top > 0) {
      const cell = stack[top - 1]
      let sides = sidesToUnvisited(cells, grid, cell)
      // A room is only kept for later if it will still have an unvisited neighbour.
      if (countSides(sides) <= most) top--
      for (let opened = 0; sides && opened < most; opened++) {
        const side = randomSide(sides, rng)
        sides ^= 1 << side
        stack[top++] = carve(cells, grid, cell, side)
      }
    }
  }
}
