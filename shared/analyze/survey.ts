import { IntList } from '../base/int-list'
import { countSides, firstSide, isFloor, NO_CELL, OPEN_SIDES } from '../maze/cell'
import { graphOf, type Graph } from '../maze/graph'
import { neighbour } from '../maze/grid'
import { hasStartAndEnd, type Maze } from '../maze/maze'
import { flood } from '../solve/flood'
import { routeTo, SEEN, type Marks } from '../solve/marks'
import { hasSecondRoute } from './solutions'

/** How a maze hangs together. */
export interface Survey {
  /** Null without a start and an end. A loop off to the side is no second solution. */
  solutions: 'none' | 'one' | 'several' | null
  /** The nodes of a shortest route. */
  route: Int32Array | null
  /** Floor cells cut off from the start. Null without a start. */
  unreachable: number | null
  /** By cell, 1 on those. Null where there are none. */
  cutOff: Uint8Array | null
  /** The passages that would have to be closed to leave no loop anywhere. */
  loops: number
  /** Cells with one way out, other than the start and the ends. */
  deadEnds: number
}

export function survey(maze: Maze): Survey {
  const graph = graphOf(maze)
  const hasStart = maze.start !== NO_CELL
  const { marks, nearestEnd } = hasStart
    ? flood(graph, 'everywhere')
    : { marks: new Uint8Array(graph.size), nearestEnd: NO_CELL }
  const route = nearestEnd === NO_CELL ? null : routeTo(graph, marks, nearestEnd)
  const { floor, sides, tips, reached } = tally(graph.nodes, marks)
  const cutOff = reached === floor ? null : unreachableCells(graph, marks)
  const parts = (hasStart ? 1 : 0) + (reached === floor ? 0 : countUnseenParts(graph, marks))
  const loops = sides / 2 - floor + parts
  const isSeveral = route && (loops > 0 || maze.ends.length > 1) && hasSecondRoute(graph, route)
  const endpointTips = [...new Set([maze.start, ...maze.ends])].filter((cell) => countSides(maze.cells[cell]) === 1)
  return {
    solutions: !hasStartAndEnd(maze) ? null : !route ? 'none' : isSeveral ? 'several' : 'one',
    route,
    unreachable: !hasStart ? null : cutOff ? countLit(cutOff) : 0,
    cutOff,
    loops,
    deadEnds: tips - endpointTips.length,
  }
}

/** Free of branches, since in a maze each would be a coin toss. */
function tally(nodes: Uint8Array, marks: Marks): Record<'floor' | 'sides' | 'tips' | 'reached', number> {
  let [floor, sides, tips, reached] = [0, 0, 0, 0]
  for (let node = 0; node < nodes.length; node++) {
    const count = countSides(nodes[node])
    floor += +isFloor(nodes[node])
    sides += count
    tips += +(count === 1)
    reached += +((marks[node] & SEEN) !== 0)
  }
  return { floor, sides, tips, reached }
}

/** By cell, 1 on floor that the search missed. One corridor of a crossing is enough to reach it. */
export function unreachableCells({ nodes, grid: { size } }: Graph, marks: Marks): Uint8Array {
  const cells = new Uint8Array(size)
  for (let cell = 0; cell < size; cell++) cells[cell] = +isFloor(nodes[cell]) & +!(marks[cell] & SEEN)
  for (let node = size; node < marks.length; node++) if (marks[node] & SEEN) cells[node - size] = 0
  return cells
}

function countLit(cells: Uint8Array): number {
  let count = 0
  for (let cell = 0; cell < cells.length; cell++) count += cells[cell]
  return count
}

/** Marks them as it goes. */
function countUnseenParts(graph: Graph, marks: Marks): number {
  const { nodes } = graph
  const stack = new IntList()
  let parts = 0
  for (let first = 0; first < nodes.length; first++) {
    if (marks[first] & SEEN || !isFloor(nodes[first])) continue
    parts++
    marks[first] = SEEN
    for (stack.push(first); stack.length > 0;) {
      const node = stack.pop()
      for (let rest = nodes[node] & OPEN_SIDES; rest; rest &= rest - 1) {
        const next = neighbour(graph, node, firstSide(rest))
        if (marks[next] & SEEN) continue
        marks[next] = SEEN
        stack.push(next)
      }
    }
  }
  return parts
}
