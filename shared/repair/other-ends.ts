import { firstSide, isFloor, OUTSIDE } from '../maze/cell'
import { cellOfNode, graphOf, type Graph } from '../maze/graph'
import { innerSidesOf, neighbour } from '../maze/grid'
import { copyMaze, type Maze } from '../maze/maze'
import { mendPassages } from '../reshape/mend-passages'
import { flood } from '../solve/flood'
import { routeTo, SEEN } from '../solve/marks'
import { cheapestRoute, openWay } from './make-solvable'

// Beside a single solution, any other end can be in reach only by a way on from the route's own end.

/** Such ways, clear of `barred`, for the ends that have one. */
export function waysToOtherEnds(graph: Graph, ownEnd: number, barred: Iterable<number>): Int32Array[] {
  if (graph.ends.length === 1) return []
  const nodes = graph.nodes.slice()
  for (const node of barred) if (node !== ownEnd) nodes[node] = 0
  const { marks } = flood({ ...graph, nodes, start: ownEnd }, 'everywhere')
  return graph.ends.filter((end) => marks[end] & SEEN).map((end) => routeTo(graph, marks, end))
}

/** Opens the fewest walls that give each end such a way, where the route leaves room for one. */
export function openWaysToOtherEnds(maze: Maze, route: Int32Array): void {
  if (maze.ends.length === 1) return
  const graph = graphOf(maze)
  const ownEnd = route[route.length - 1]
  const ground = { ...copyMaze(maze), start: ownEnd }
  for (const node of route.subarray(0, -1)) {
    const cell = cellOfNode(graph, node)
    // Blocks are open to all floor beside them, so a way must keep a block away.
    const besides = maze.style === 'blocks' ? innerSidesOf(graph.grid, cell) : 0
    for (let rest = besides; rest; rest &= rest - 1) {
      const beside = neighbour(graph.grid, cell, firstSide(rest))
      if (beside !== ownEnd) ground.cells[beside] = OUTSIDE
    }
    ground.cells[cell] = OUTSIDE
  }
  mendPassages(ground)
  for (const end of maze.ends) {
    const way = end !== ownEnd && isFloor(ground.cells[end]) && cheapestRoute({ ...ground, ends: [end] })
    if (way) for (const each of [maze, ground]) openWay(each, way)
  }
}
