import { firstSide, NO_CELL } from '../maze/cell'
import type { Graph } from '../maze/graph'
import { neighbour } from '../maze/grid'
import { estimator } from './estimate'
import { flood } from './flood'
import { routeTo } from './marks'
import { Tracker } from './tracker'

/** Breadth first: spreads from the start a step at a time in every direction, so the first route found is a shortest. */
export function shortest(graph: Graph, tracker = new Tracker()): Int32Array | null {
  const direct = tracker.visits === null && beeline(graph, tracker)
  if (direct) return direct
  const { marks, nearestEnd } = flood(graph, 'end', tracker)
  return nearestEnd === NO_CELL ? null : routeTo(graph, marks, nearestEnd)
}

/**
 * Open ground, where a flood is slowest, needs none: a route on which every step gets nearer cannot be beaten.
 * It tries the sides in the flood's order, so it is the very route that the flood would find.
 */
function beeline(graph: Graph, tracker: Tracker): Int32Array | null {
  if (graph.ends.length !== 1) return null
  const estimate = estimator(graph)
  const route = new Int32Array(estimate(graph.start) + 1)
  let node = (route[0] = graph.start)
  for (let step = 1; step < route.length; step++) {
    let sides = graph.nodes[node]
    while (sides && estimate(neighbour(graph, node, firstSide(sides))) >= route.length - step) sides &= sides - 1
    if (!sides) return null
    node = route[step] = neighbour(graph, node, firstSide(sides))
    tracker.visit(node)
  }
  return node === graph.ends[0] ? route : null
}
