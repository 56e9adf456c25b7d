import { downhillTo } from '../../analyze/difficulty/downhill'
import type { Progress } from '../../base/job-context'
import type { Rng } from '../../base/rng'
import { isFloor } from '../../maze/cell'
import { graphOf } from '../../maze/graph'
import type { Maze } from '../../maze/maze'
import { shutDoors } from '../doors'
import { RouteTree } from './route-tree'
import { Swap } from './swap'
import { targetAt, type Target } from './target'

/** The budget stops growing here, a little above 100 × 100 rooms. */
const MOST_STEPS = 60_000_000
/** What choosing a swap costs, even one that comes to nothing. */
const STEPS_PER_TRY = 8
const PROGRESS_REPORTS = 64

/** A tiny maze has few swaps to try, and in a large one each costs more steps. */
const effortFor = (rooms: number): number => Math.min(1, (rooms / 50) ** 2) * Math.max(1, Math.sqrt(rooms) / 60)

/** Rooms more or less on the route that annealing can well make up. */
const ROUTE_SLACK = 20

/** Takes any detour that brings the route nearer to a length. No branch is measured meanwhile, as that is the slow part. */
function fitRoute(tree: RouteTree, swap: Swap, randomRoom: () => number, length: number, budget: number): void {
  let gap = length - tree.total.route
  while (Math.abs(gap) > ROUTE_SLACK + 0.03 * length && tree.steps < budget) {
    tree.steps += STEPS_PER_TRY
    if (!swap.planAt(randomRoom()) || Math.abs(gap - swap.routeChange) >= Math.abs(gap)) continue
    gap -= swap.routeChange
    swap.takeDetour()
  }
  tree.measureAll()
}

/** Tunes a perfect thin-wall maze toward a place between easy (0), medium (1) and hard (2). */
export function tuneToAim(maze: Maze, doors: Uint8Array, aim: number, rng: Rng, progress?: Progress): void {
  tune(maze, doors, (rooms, span) => targetAt(aim, rooms, span), rng, progress)
}

/**
 * Simulated annealing: tries random swaps, keeps those that lower the cost, and at first some that raise it a little.
 * Only doors move. A maze with a loop or without a route is left as it is.
 */
export function tune(
  maze: Maze,
  doors: Uint8Array,
  targetFor: (rooms: number, span: number) => Target,
  rng: Rng,
  progress?: Progress,
): void {
  const graph = graphOf(maze)
  const downhill = downhillTo(graph, maze.ends.slice(0, 1))
  const { order: rooms, heights } = downhill
  if (downhill.hasLoops || heights[maze.start] === 0) return
  const reachableDoors = doors.slice()
  for (let cell = 0; cell < doors.length; cell++) if (heights[cell] === 0) shutDoors(reachableDoors, graph.grid, cell)

  const tree = new RouteTree(graph, downhill)
  const swap = new Swap(tree, reachableDoors, rng)
  const { costOf, route, tolerance, heat, stepsPerRoom } = targetFor(rooms.length, tree.span)
  const budget = Math.min(stepsPerRoom * rooms.length * effortFor(rooms.length), MOST_STEPS)
  if (route) fitRoute(tree, swap, () => rooms[rng.below(rooms.length)], route, budget / 3)
  let cost = costOf(tree.total)
  for (let report = 1; report <= PROGRESS_REPORTS && cost > tolerance; report++) {
    const done = report / PROGRESS_REPORTS
    while (tree.steps < done * budget && cost > tolerance) {
      tree.steps += STEPS_PER_TRY
      if (!swap.planAt(rooms[rng.below(rooms.length)])) continue
      swap.make()
      const newCost = costOf(swap.tally)
      // The odds of a rise fall off with its size. A product of two fractions does that without Math.exp, which engines round differently.
      if (newCost < cost + heat * (1 - done) * rng.fraction() * rng.fraction() - 1e-6) {
        swap.keep()
        cost = newCost
      } else {
        swap.undo()
      }
    }
    progress?.(done)
  }
  // With crossings, the graph's nodes are a copy.
  for (let cell = 0; cell < maze.cells.length; cell++)
    if (isFloor(maze.cells[cell])) maze.cells[cell] = graph.nodes[cell]
}
