import { IntList } from '../base/int-list'
import type { Rng } from '../base/rng'
import { CROSSING_BYTE, firstSide, OPEN_SIDES } from '../maze/cell'
import { Edit } from '../maze/edit'
import { cellOfNode, graphOf } from '../maze/graph'
import { neighbour } from '../maze/grid'
import { copyMaze, type Maze } from '../maze/maze'
import { Parts } from '../reshape/parts'
import { nodeOfStep, sideOfStep, stepOf } from '../solve/step'
import { waysToOtherEnds } from './other-ends'

/** Takes the passages one by one, and closes those that would join two branches of the route. */
export function addWalls(maze: Maze, route: Int32Array, rng: Rng): void {
  const graph = graphOf(copyMaze(maze))
  const parts = new Parts(graph, route)
  for (const way of waysToOtherEnds(graph, route[route.length - 1], route))
    for (const node of way) parts.join(node, way[0])
  const onRoute = new Uint8Array(graph.size)
  for (const node of route) onRoute[node] = 1

  const atCrossings = new IntList()
  const others = new IntList()
  const isCrossing = (node: number): boolean => maze.cells[cellOfNode(graph, node)] === CROSSING_BYTE
  for (let node = 0; node < graph.size; node++) {
    for (let rest = graph.nodes[node] & OPEN_SIDES; rest; rest &= rest - 1) {
      const next = neighbour(graph, node, firstSide(rest))
      if (next < node || (onRoute[node] && onRoute[next])) continue
      ;(isCrossing(node) || isCrossing(next) ? atCrossings : others).push(stepOf(node, firstSide(rest)))
    }
  }
  const edit = new Edit(maze)
  for (const steps of [atCrossings, others]) {
    for (const step of rng.shuffle(steps.toArray())) {
      const [node, side] = [nodeOfStep(step), sideOfStep(step)]
      if (!parts.join(node, neighbour(graph, node, side))) edit.setWall(cellOfNode(graph, node), side, true)
    }
  }
}
