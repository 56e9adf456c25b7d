import { firstSide } from '../maze/cell'
import { backSide, neighbour } from '../maze/grid'
import { cameFrom, createMarks, END, enter, routeTo, SEEN } from './marks'
import type { Solver } from './solver'

/**
 * Trémaux's method, which a person with chalk can follow: take an unmarked passage and mark it; turn round if it leads
 * somewhere known; with none left, go back the way you first came. No passage is walked more than twice.
 */
export const tremaux: Solver = (graph, tracker) => {
  const marks = createMarks(graph)
  const unmarked = graph.nodes.slice()
  for (let node = graph.start; ;) {
    tracker.visit(node)
    if (marks[node] & END) return routeTo(graph, marks, node)
    if (unmarked[node]) {
      const side = firstSide(unmarked[node])
      const next = neighbour(graph, node, side)
      unmarked[node] &= ~(1 << side)
      unmarked[next] &= ~(1 << backSide(graph, node, side))
      if (marks[next] & SEEN) tracker.visit(next)
      else node = enter(graph, marks, node, side)
    } else if (node === graph.start) {
      return null
    } else {
      node = cameFrom(graph, marks, node)
    }
  }
}
