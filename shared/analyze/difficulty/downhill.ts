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
  let openSides = 0
  for (let index = 0; index < order.length; index++) {
    const node = order[index]
    heights[node] = index < goals.length ? 1 : heights[cameFrom(graph, marks, node)] + 1
    openSides += countSides(graph.nodes[node])
  }
  return { order, heights, marks, hasLoops: openSides > 2 * (order.length - goals.length) }
}

export const stepDown = (graph: Graph, { heights, marks }: Downhill, node: number): number =>
  heights[node] > 1 ? cameFrom(graph, marks, node) : NO_CELL

/** From a node to its nearest goal, both included. Empty where there is no way. */
export function routeDown(graph: Graph, downhill: Downhill, from: number): Int32Array {
  const route = new Int32Array(downhill.heights[from])
  for (let index = 0, node = from; index < route.length; node = stepDown(graph, downhill, node)) route[index++] = node
  return route
}
