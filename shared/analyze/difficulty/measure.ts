import { blockOfRoom, latticeOf, roomsOf } from '../../maze/blocks'
import { NO_CELL } from '../../maze/cell'
import { cellOfNode, graphOf, type Graph } from '../../maze/graph'
import type { Level } from '../../maze/level'
import { hasStartAndEnd, type Maze } from '../../maze/maze'
import { downhillTo, routeDown } from './downhill'
import { levelOf, starsOf, travelOf, type Measures } from './level'
import { costlyWaste, Lean } from './pencil'
import { trapsBeside } from './traps'
import { WrongWays, type WrongWay } from './wrong-ways'

export interface Difficulty extends Measures {
  /** The rooms that a pencil can expect to travel: the route, and each wasted room in and out again. */
  score: number
  /** Forks on the route with a wrong branch that is too deep to see through. */
  decisions: number
  /** Those forks, from start to end. */
  decisionCells: Int32Array
  level: Level
  stars: number
}

/** Null where there is no route. Takes linear time. `docs/difficulty.md` explains the model. */
export function measureDifficulty(maze: Maze): Difficulty | null {
  const solved = solveInRooms(maze)
  if (!solved) return null
  const { graph, route, rooms, hasLoops, wrongWays, passages, cellOf } = solved
  const routeBack = route.toReversed()
  const ways = wrongWays.beside(route, passages)
  const waysBack = hasLoops
    ? wrongWays.beside(routeBack, trapsBeside(graph, downhillTo(graph, [graph.start]), routeBack))
    : ways.map((way) => ({ ...way, at: route.length - 1 - way.at }))
  const [forward, backward] = [cost(graph, route, ways, rooms), cost(graph, routeBack, waysBack, rooms)]
  const measures: Measures = {
    ...(forward.waste <= backward.waste ? forward : backward),
    rooms,
    span: new Lean(graph, routeBack[0]).distance(route[0]),
    routeRooms: route.length,
    loopRooms: ways.reduce((sum, { standing }) => sum + standing, 0),
  }
  const forks = new Set(met(ways, route).map(({ at }) => cellOf(route[at])))
  return {
    ...measures,
    score: Math.round(travelOf(measures)),
    decisions: forks.size,
    decisionCells: Int32Array.from(forks),
    level: levelOf(measures),
    stars: starsOf(measures),
  }
}

/** By cell: the chance that a pencil traces it in vain, on its way from the start. */
export function chancesOfWaste(maze: Maze): Float32Array {
  const chances = new Float32Array(maze.cells.length)
  const solved = solveInRooms(maze)
  if (!solved) return chances
  const { graph, route, wrongWays, passages, cellOf, hasDoorways } = solved
  const lean = new Lean(graph, route[route.length - 1])
  for (const { at, mouth } of met(wrongWays.beside(route, passages), route)) {
    const chance = lean.chanceOfWrong(route[at], mouth, route[at + 1])
    wrongWays.trace(route[at], mouth, passages, (room, behind) => {
      chances[cellOf(room)] = Math.max(chances[cellOf(room)], chance)
      if (hasDoorways) chances[(cellOf(room) + cellOf(behind)) / 2] = chance
    })
  }
  return chances
}

interface Solved {
  graph: Graph
  route: Int32Array
  rooms: number
  hasLoops: boolean
  wrongWays: WrongWays
  /** Those that wrong ways take, for someone who leaves from the start. */
  passages: Uint8Array
  /** Whether these are blocks, read as rooms with a block between each two. */
  hasDoorways: boolean
  cellOf(node: number): number
}

function solveInRooms(maze: Maze): Solved | null {
  if (!hasStartAndEnd(maze)) return null
  const lattice = latticeOf(maze)
  const inRooms = lattice && roomsOf(maze, lattice)
  const hasDoorways = inRooms !== null && inRooms.start !== NO_CELL && !inRooms.ends.includes(NO_CELL)
  const graph = graphOf(hasDoorways ? inRooms : maze)
  const toEnd = downhillTo(graph, graph.ends)
  const route = routeDown(graph, toEnd, graph.start)
  if (route.length === 0) return null
  return {
    graph,
    route,
    rooms: toEnd.order.length,
    hasLoops: toEnd.hasLoops,
    wrongWays: new WrongWays(graph),
    passages: toEnd.hasLoops ? trapsBeside(graph, toEnd, route) : graph.nodes,
    hasDoorways,
    cellOf: (node) => (lattice && hasDoorways ? blockOfRoom(maze, lattice, node) : cellOfNode(graph, node)),
  }
}

/** Nobody walks on past the goal. */
const met = (ways: WrongWay[], route: Int32Array): WrongWay[] => ways.filter(({ at }) => at < route.length - 1)

/** A pencil traces each wrong way that it tries before the right one. */
function cost(
  graph: Graph,
  route: Int32Array,
  ways: WrongWay[],
  rooms: number,
): Pick<Measures, 'waste' | 'costlyTurns'> {
  const lean = new Lean(graph, route[route.length - 1])
  let [waste, costlyTurns] = [0, 0]
  for (const { at, mouth, traced } of met(ways, route)) {
    const chance = lean.chanceOfWrong(route[at], mouth, route[at + 1])
    waste += chance * traced
    if (traced >= costlyWaste(rooms)) costlyTurns += chance
  }
  return { waste, costlyTurns }
}
