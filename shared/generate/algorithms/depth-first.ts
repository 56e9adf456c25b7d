import type { Rng } from '../../base/rng'
import { countSides, FLOOR, MOST_SIDES } from '../../maze/cell'
import type { Grid } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { carve, type Maze } from '../../maze/maze'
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
  let scanned = 0
  for (let root = randomRoom(maze, rng); root >= 0; scanned = (root = cells.indexOf(FLOOR, scanned)) + 1) {
    explore(cells, grid, root, most, stack, rng)
  }
}

function explore(cells: Uint8Array, grid: Grid, cell: number, most: number, stack: Int32Array, rng: Rng): void {
  for (let top = 0; ;) {
    let sides = sidesToUnvisited(cells, grid, cell)
    if (sides === 0) {
      if (top === 0) return
      cell = stack[--top]
      continue
    }
    // The room is kept for later only if it will still have an unvisited neighbour.
    stack[top] = cell
    top += (most - countSides(sides)) >>> 31
    for (let opened = 1; opened < most && countSides(sides) > 1; opened++) {
      const side = randomSide(sides, rng)
      sides ^= 1 << side
      stack[top++] = carve(cells, grid, cell, side)
    }
    cell = carve(cells, grid, cell, randomSide(sides, rng))
  }
}
