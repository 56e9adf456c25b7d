import { countSides, firstSide } from '../maze/cell'
import type { Graph } from '../maze/graph'
import { backSide, neighbour } from '../maze/grid'
import { createMarks } from './marks'
import { shortest } from './shortest'
import type { Solver } from './solver'
import type { Tracker } from './tracker'

/**
 * Fills every dead end back to its junction. In a maze without loops only the route is left.
 * Loops cannot be filled, so the answer is the shortest way through what remains. A visit is a fill.
 */
export const deadEndFilling: Solver = (graph, tracker) => shortest({ ...graph, nodes: fillDeadEnds(graph, tracker) })

/** The graph's nodes, with those that were filled closed on every side. */
function fillDeadEnds(graph: Graph, tracker: Tracker): Uint8Array {
  const nodes = graph.nodes.slice()
  const isEndpoint = createMarks(graph)
  for (let first = 0; first < nodes.length; first++) {
    for (let node = first; countSides(nodes[node]) === 1 && !isEndpoint[node];) {
      tracker.visit(node)
      const side = firstSide(nodes[node])
      const next = neighbour(graph, node, side)
      nodes[node] = 0
      nodes[next] &= ~(1 << backSide(graph, node, side))
      if (nodes[next] === 0 && !isEndpoint[next]) tracker.visit(next)
      node = next
    }
  }
  return nodes
}
