import { IntList } from '../base/int-list'
import { isOpen, NO_CELL } from '../maze/cell'
import type { Graph } from '../maze/graph'
import { neighbour } from '../maze/grid'
import { createMarks, END, SEEN, type Marks } from './marks'
import type { Solver } from './solver'

/**
 * Backtracking: goes on to the first new neighbour, trying up, down, left and right, and steps back where there is none.
 * The stack is the route. Where there are loops it can be far from the shortest.
 */
export const depthFirst: Solver = (graph, tracker) => {
  const marks = createMarks(graph)
  const stack = new IntList()
  for (let node = graph.start; ;) {
    marks[node] |= SEEN
    stack.push(node)
    tracker.visit(node)
    if (marks[node] & END) return stack.toArray()
    while ((node = firstNewNeighbour(graph, marks, stack.last())) === NO_CELL) {
      stack.pop()
      if (stack.length === 0) return null
    }
  }
}

function firstNewNeighbour(graph: Graph, marks: Marks, node: number): number {
  const { searchOrder } = graph.grid
  for (let turn = 0; turn < searchOrder.length; turn++) {
    if (!isOpen(graph.nodes[node], searchOrder[turn])) continue
    const next = neighbour(graph, node, searchOrder[turn])
    if (!(marks[next] & SEEN)) return next
  }
  return NO_CELL
}
