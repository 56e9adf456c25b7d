import { NO_CELL } from '../maze/cell'
import type { Graph } from '../maze/graph'
import { flood } from './flood'
import { routeTo } from './marks'
import { Tracker } from './tracker'

/** Breadth first: spreads from the start a step at a time in every direction, so the first route found is a shortest. */
export function shortest(graph: Graph, tracker = new Tracker()): Int32Array | null {
  const { marks, nearestEnd } = flood(graph, 'end', tracker)
  return nearestEnd === NO_CELL ? null : routeTo(graph, marks, nearestEnd)
}
