import type { Graph } from '../maze/graph'
import { flood } from '../solve/flood'
import { routeTo, SEEN } from '../solve/marks'

/** Any other end can stay in reach only by a way from the route's own end, clear of `barred`. These are such ways. */
export function waysToOtherEnds(graph: Graph, ownEnd: number, barred: Iterable<number>): Int32Array[] {
  if (graph.ends.length === 1) return []
  const nodes = graph.nodes.slice()
  for (const node of barred) if (node !== ownEnd) nodes[node] = 0
  const { marks } = flood({ ...graph, nodes, start: ownEnd }, 'everywhere')
  return graph.ends.filter((end) => marks[end] & SEEN).map((end) => routeTo(graph, marks, end))
}
