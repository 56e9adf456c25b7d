import { IntList } from '../../base/int-list'
import { countSides, NO_CELL } from '../../maze/cell'
import type { Graph } from '../../maze/graph'
import { flood } from '../../solve/flood'
import { cameFrom, type Marks } from '../../solve/marks'
import { Tracker } from '../../solve/tracker'

/** The shortest ways from everywhere to some goals. */
export interface Downhill {
  /** The nodes that can reach a goal, nearest first. */
  order: Int32Array
  /** By node: 1 at a goal, 1 more with each step away, and 0 where no goal can be reached. */
  heights: Int32Array
  /** They lead one step nearer. */
  marks: Marks
  /** Whether there is a loop, or a way between two goals. */
  hasLoops: boolean
}

export function downhillTo(graph: Graph, goals: readonly number[]): Downhill {
  const visits = new IntList(graph.size)
  const { marks } = flood({ ...graph, ends: [] }, 'everywhere', new Tracker(visits), goals)
  const order = visits.view()
  const heights = new Int32Array(graph.size)
  for (const goal of goals) heights[goal] = 1
  for (let index = goals.length; index < order.length; index++)
    heights[order[index]] = heights[cameFrom(graph, marks, order[index])] + 1
  return { order, heights, marks, hasLoops: countOpenSides(graph.nodes, heights) > 2 * (order.length - goals.length) }
}

/** Of the nodes that were reached. In the order of memory, which is much quicker than that of the search. */
function countOpenSides(nodes: Uint8Array, heights: Int32Array): number {
  let sides = 0
  for (let node = 0; node < nodes.length; node++) if (heights[node] !== 0) sides += countSides(nodes[node])
  return sides
}

export const stepDown = (graph: Graph, { heights, marks }: Downhill, node: number): number =>
  heights[node] > 1 ? cameFrom(graph, marks, node) : NO_CELL

/** From a node to its nearest goal, both included. Empty where there is no way. */
export function routeDown(graph: Graph, downhill: Downhill, from: number): Int32Array {
  const route = new Int32Array(downhill.heights[from])
  for (let index = 0, node = from; index < route.length; node = stepDown(graph, downhill, node)) route[index++] = node
  return route
}
