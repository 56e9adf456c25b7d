import { downhillTo, stepDown, type Downhill } from '../../analyze/difficulty/downhill'
import type { Extent } from '../../analyze/difficulty/level'
import { cellsOnLoops } from '../../analyze/loops'
import type { Progress } from '../../base/job-context'
import type { Rng } from '../../base/rng'
import { isFloor, KIND, listSides, OPEN_SIDES } from '../../maze/cell'
import { graphOf, type Graph } from '../../maze/graph'
import { sideToward } from '../../maze/grid'
import { seal, type Maze } from '../../maze/maze'
import { anneal, type Schedule } from './anneal'
import { Detours } from './detours'
import { Rehangings, type BranchTarget } from './rehangings'
import type { RouteTarget } from './route-judge'
import { RouteTree } from './route-tree'

/** The maze as it is before tuning. */
export interface Ground extends Extent {
  /** The rooms that have a door. */
  freeRooms: number
  routeRooms: number
  /** The shortest that the route could be. */
  leastRouteRooms(): number
}

export interface Target {
  /** Left out, the route stays. */
  route?: RouteTarget & Schedule
  branches: BranchTarget & Schedule
}

/** What to tune toward. */
export type Aim = (ground: Ground) => Target

const HUGE_CELLS = 500_000

/**
 * Shapes the route, and then its branches. Only doors move, and no solution is added or lost.
 * Where there are loops, they and the route stay whole. A maze without a route is left as it is.
 * Returns the cost that is left, which is 0 where the branches meet their target.
 */
export function tune(maze: Maze, doors: Uint8Array, aim: Aim, rng: Rng, progress?: Progress): number {
  if (isNotWorthTuning(doors)) return 0
  const whole = graphOf(maze)
  const ends = maze.ends.slice(0, 1)
  const downhill = downhillTo(whole, ends)
  if (downhill.heights[maze.start] === 0) return 0
  const graph = downhill.hasLoops ? withoutLoops(whole, downhill) : whole
  const freeDoors = downhill.hasLoops ? doorsOffLoops(whole, doors) : doors
  const tree = new RouteTree(graph, downhill, freeDoors)
  if (tree.freeRooms.length === 0) return 0
  const allOpen = (): Graph => ({ ...graph, nodes: graph.nodes.map((byte, node) => byte | tree.doors[node]) })
  const { route, branches } = aim({
    rooms: tree.rooms.length,
    span: tree.toEnd.distance(maze.start),
    freeRooms: tree.freeRooms.length,
    routeRooms: tree.route.length,
    leastRouteRooms: () => downhillTo(allOpen(), ends).heights[maze.start],
  })
  if (route && !downhill.hasLoops) anneal(new Detours(tree, route, rng), route, rng, (done) => progress?.(done / 2))
  const rehangings = new Rehangings(tree, branches, rng)
  anneal(rehangings, branches, rng, (done) => progress?.((1 + done) / 2))
  for (const room of tree.freeRooms) {
    const sides = tree.doors[room]
    if (isFloor(maze.cells[room])) maze.cells[room] = (maze.cells[room] & ~sides) | (graph.nodes[room] & sides)
  }
  return Math.max(0, rehangings.cost - branches.tolerance)
}

/** A small part of a huge maze cannot move its level, and reading all the rest would take seconds. */
function isNotWorthTuning(doors: Uint8Array): boolean {
  if (doors.length < HUGE_CELLS) return false
  let free = 0
  for (let cell = 0; cell < doors.length; cell++) free += +(doors[cell] !== 0)
  return free < doors.length / 20
}

/** Only the shortest ways to the end. */
function withoutLoops(graph: Graph, downhill: Downhill): Graph {
  const nodes = graph.nodes.map((byte) => byte & KIND)
  for (const room of downhill.order.subarray(1)) {
    const below = stepDown(graph, downhill, room)
    nodes[room] |= 1 << sideToward(graph, room, below)
    nodes[below] |= 1 << sideToward(graph, below, room)
  }
  return { ...graph, nodes }
}

/** A loop whose passages are fixed can move only as a whole, so it never comes to join two branches. */
function doorsOffLoops(graph: Graph, doors: Uint8Array): Uint8Array {
  const free = doors.slice()
  cellsOnLoops(graph).forEach((isOnLoop, cell) => {
    if (isOnLoop)
      for (const side of listSides(graph.nodes[cell] & doors[cell] & OPEN_SIDES)) seal(free, graph.grid, cell, side)
  })
  return free
}
