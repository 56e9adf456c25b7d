import { firstSide } from '../maze/cell'
import { cellOfNode } from '../maze/graph'
import { backSide, neighbour, sidesOf } from '../maze/grid'
import { createMarks, END, enter, routeTo, SEEN } from './marks'
import type { Solver } from './solver'

/**
 * Walks with its left hand on a wall, first going straight to one if the start has none. The route leaves out its detours.
 * It finds only an end that this wall leads past, and stops when it is about to go round a second time.
 */
export const wallFollower: Solver = (graph, tracker) => {
  const { nodes } = graph
  const marks = createMarks(graph)
  const wallsOf = (node: number): number => sidesOf(graph.grid, cellOfNode(graph, node)) & ~nodes[node]
  let node = graph.start
  tracker.visit(node)
  while (!(marks[node] & END) && !wallsOf(node) && nodes[node]) {
    // In a mesh, a wall that always stands is no side. The way turns back at one.
    if (marks[neighbour(graph, node, firstSide(nodes[node]))] & SEEN) break
    node = enter(graph, marks, node, firstSide(nodes[node]))
    tracker.visit(node)
  }

  const firstNode = node
  const firstExit = nextClockwise(nodes[node], firstSide(wallsOf(node)))
  for (let exit = firstExit; !(marks[node] & END);) {
    if (!nodes[node]) return null
    const entrance = backSide(graph, node, exit)
    node = enter(graph, marks, node, exit)
    tracker.visit(node)
    exit = nextClockwise(nodes[node], entrance)
    if (node === firstNode && exit === firstExit) return null
  }
  return routeTo(graph, marks, node)
}

/** The first of `sides` after `side`, which for a walker who came in by that side is the leftmost. */
const nextClockwise = (sides: number, side: number): number => firstSide(sides & (~1 << side) || sides)
