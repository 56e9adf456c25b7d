import { IntList } from '../base/int-list'
import { firstSide } from '../maze/cell'
import type { Graph } from '../maze/graph'
import { neighbour } from '../maze/grid'
import { createMarks, END, SEEN } from '../solve/marks'

const ON_ROUTE = 1

/**
 * Whether there is a route besides this shortest one. There is exactly when a branch that leaves the route comes back to it
 * somewhere else, or reaches an end. Each branch is explored once, from the first node that it hangs on.
 */
export function hasSecondRoute(graph: Graph, route: Int32Array): boolean {
  const marks = createMarks(graph)
  for (let index = 0; index < route.length; index++) marks[route[index]] |= SEEN | ON_ROUTE
  const stack = new IntList()
  for (let index = 0; index < route.length - 1; index++) {
    const fork = route[index]
    for (stack.push(fork); stack.length > 0;) {
      const node = stack.pop()
      for (let rest = graph.nodes[node]; rest; rest &= rest - 1) {
        const next = neighbour(graph, node, firstSide(rest))
        const mark = marks[next]
        if (mark & ON_ROUTE ? node !== fork && next !== fork : mark & END) return true
        if (mark & SEEN) continue
        marks[next] = SEEN
        stack.push(next)
      }
    }
  }
  return false
}
