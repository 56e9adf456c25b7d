import { blockOfRoom, latticeOf, roomsOf } from '../../maze/blocks'
import { firstSide, NO_CELL, OPEN_SIDES } from '../../maze/cell'
import { graphOf, type Graph } from '../../maze/graph'
import { neighbour } from '../../maze/grid'
import type { Level } from '../../maze/level'
import { hasStartAndEnd, type Maze } from '../../maze/maze'
import { downhillTo, routeDown } from './downhill'
import { levelOf, type Extent } from './level'
import { BranchProbe, Lean } from './pencil'
import { trapsBeside } from './traps'

export interface Difficulty extends Extent {
  /** The rooms that a person can expect to trace, from whichever end is easier. */
  score: number
  /** Forks on the route with a wrong branch that is too deep to see through. */
  decisions: number
  /** Those forks, from start to end. */
  decisionCells: Int32Array
  level: Level
}

/** Null where there is no route. Takes linear time. `docs/difficulty.md` explains the model. */
export function measureDifficulty(maze: Maze): Difficulty | null {
  if (!hasStartAndEnd(maze)) return null
  const lattice = latticeOf(maze)
  const rooms = lattice && roomsOf(maze, lattice)
  if (!rooms || rooms.start === NO_CELL || rooms.ends.includes(NO_CELL)) return measureGraph(graphOf(maze))
  const difficulty = measureGraph(graphOf(rooms))
  const inBlocks = (room: number): number => blockOfRoom(maze, lattice, room)
  return difficulty && { ...difficulty, decisionCells: difficulty.decisionCells.map(inBlocks) }
}

function measureGraph(graph: Graph): Difficulty | null {
  const toEnd = downhillTo(graph, graph.ends)
  const route = routeDown(graph, toEnd, graph.start)
  if (route.length === 0) return null
  const routeBack = route.toReversed()
  const isTree = !toEnd.hasLoops
  const forward = trace(graph, isTree ? graph.nodes : trapsBeside(graph, toEnd, route), route)
  const backward = trace(
    graph,
    isTree ? graph.nodes : trapsBeside(graph, downhillTo(graph, [graph.start]), routeBack),
    routeBack,
  )
  const score = Math.round(Math.min(forward.traced, backward.traced))
  const decisions = forward.forks.length
  const extent = { rooms: toEnd.order.length, span: forward.span }
  return {
    score,
    decisions,
    decisionCells: Int32Array.from(forward.forks),
    level: levelOf(score, decisions, extent),
    ...extent,
  }
}

/** A pencil traces the whole route, and each wrong branch that it tries before the right one. */
function trace(
  graph: Graph,
  passages: Uint8Array,
  route: Int32Array,
): { traced: number; forks: number[]; span: number } {
  const probe = new BranchProbe(graph, passages)
  const lean = new Lean(graph, route[route.length - 1])
  const forks: number[] = []
  let traced = route.length
  for (let index = 0, behind = NO_CELL; index < route.length - 1; behind = route[index++]) {
    const fork = route[index]
    const ahead = route[index + 1]
    for (let rest = passages[fork] & OPEN_SIDES; rest; rest &= rest - 1) {
      const mouth = neighbour(graph, fork, firstSide(rest))
      if (mouth === ahead || mouth === behind) continue
      probe.explore(fork, mouth)
      if (probe.traced === 0) continue
      traced += probe.traced * lean.chanceOfWrong(fork, mouth, ahead)
      if (forks.at(-1) !== fork) forks.push(fork)
    }
  }
  return { traced, forks, span: lean.distance(route[0]) }
}
