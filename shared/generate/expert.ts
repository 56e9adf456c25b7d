import { deadEndDepths, STANDS } from '../analyze/difficulty/dead-ends'
import { downhillTo, routeDown, stepDown } from '../analyze/difficulty/downhill'
import { EXPERT_STANDING } from '../analyze/difficulty/level'
import { GLANCE } from '../analyze/difficulty/pencil'
import type { Rng } from '../base/rng'
import { firstSide, NO_CELL } from '../maze/cell'
import { graphOf } from '../maze/graph'
import { neighbour } from '../maze/grid'
import { LEVELS } from '../maze/level'
import { carve, type Maze } from '../maze/maze'
import { baresCorner } from './loops'
import { aimAt, type AimOptions } from './tune/target'
import { tune } from './tune/tune'

/** In rooms. Long loops come first, since a short one is seen at once for what it is. */
const LOOP_LENGTHS = [24, 12, 8]

/** Past this many cells, wrong ways are always wide enough, unless they are not ours to change. */
const MOST_CELLS_TUNED_AGAIN = 20_000
const MOST_RETRIES = 4

/** Makes an expert maze of a hard one. Wrong ways that are too narrow for a loop are tuned again, while the loops stay whole. */
export function makeExpert(maze: Maze, doors: Uint8Array, rng: Rng, options?: AimOptions): void {
  let retries = maze.cells.length > MOST_CELLS_TUNED_AGAIN ? 0 : MOST_RETRIES
  while (loopWrongWays(maze, doors) < EXPERT_STANDING && retries-- > 0) {
    tune(maze, doors, aimAt(LEVELS.indexOf('expert'), options), rng)
  }
}

/**
 * Leads deep dead ends back into their own wrong ways, and returns the share of the rooms that then stand. No door joins two
 * wrong ways, so no solution is added. Stubs stay, or the route would be the only corridor that had any.
 */
function loopWrongWays(maze: Maze, doors: Uint8Array): number {
  const { cells } = maze
  const graph = graphOf(maze)
  const downhill = downhillTo(graph, maze.ends)
  const { order, heights } = downhill
  if (heights[maze.start] === 0) return 0
  const parentOf = (room: number): number => stepDown(graph, downhill, room)
  const depths = deadEndDepths(graph)
  let standing = order.reduce((count, room) => count + +(depths[room] === STANDS), 0)

  /** By node: the first room of its wrong way. A room of the route is its own. */
  const mouths = new Int32Array(graph.size).fill(NO_CELL)
  const isFork = new Uint8Array(graph.size)
  for (const room of [...routeDown(graph, downhill, maze.start), ...maze.ends]) isFork[room] = 1
  for (const room of order) mouths[room] = isFork[room] || isFork[parentOf(room)] ? room : mouths[parentOf(room)]

  /** Counts no farther than `most`. */
  const loopLength = (room: number, other: number, most: number): number => {
    let length = 1
    for (; room !== other && length < most; length++) {
      if (heights[room] > heights[other]) room = parentOf(room)
      else other = parentOf(other)
    }
    return length
  }
  const liesDeeperThan = (room: number, depth: number): boolean =>
    depths[room] !== STANDS && (depth === 0 || liesDeeperThan(parentOf(room), depth - 1))

  /** From the tips inward, so that each loop takes in all that it can. */
  const closeLoops = (leastLength: number, leastDepth: number, enough: number): void => {
    for (let index = order.length - 1; index >= 0 && standing < enough * order.length; index--) {
      const room = order[index]
      if (room >= cells.length || !liesDeeperThan(room, leastDepth)) continue
      for (let rest = doors[room] & ~cells[room]; rest; rest &= rest - 1) {
        const side = firstSide(rest)
        const other = neighbour(graph, room, side)
        if (mouths[other] !== mouths[room] || loopLength(room, other, leastLength) < leastLength) continue
        if (baresCorner(cells, graph.grid, room, side)) continue
        carve(cells, graph.grid, room, side)
        for (let node of [room, other])
          for (; depths[node] !== STANDS; node = parentOf(node), standing++) depths[node] = STANDS
        break
      }
    }
  }
  for (const length of LOOP_LENGTHS) closeLoops(length, GLANCE, 1)
  closeLoops(0, 0, EXPERT_STANDING)
  return standing / order.length
}
