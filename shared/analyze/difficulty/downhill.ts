import { firstSide, NO_CELL, OPEN_SIDES } from '../../maze/cell'
import type { Graph } from '../../maze/graph'
import { passageRow } from '../../maze/grid'

/** The shortest ways from everywhere to some goals. */
export interface Downhill {
  /** The nodes that can reach a goal, nearest first. */
  order: Int32Array
  /** By node: 1 at a goal, 1 more with each step away, and 0 where no goal can be reached. */
  heights: Int32Array
  /** By node: the side that leads one step nearer. */
  down: Uint8Array
  /** Whether there is a loop, or a way between two goals. */
  hasLoops: boolean
}

export function downhillTo(
  { size, nodes, classOf, commonRow, offsets, back }: Graph,
  goals: readonly number[],
): Downhill {
  const order = new Int32Array(size)
  const heights = new Int32Array(size)
  const down = new Uint8Array(size)
  let count = 0
  let openSides = 0
  for (const goal of goals) heights[(order[count++] = goal)] = 1
  for (let head = 0; head < count; head++) {
    const node = order[head]
    const row = passageRow(commonRow, classOf, node)
    for (let rest = nodes[node] & OPEN_SIDES; rest; rest &= rest - 1, openSides++) {
      const slot = row + firstSide(rest)
      const next = node + offsets[slot]
      if (heights[next] !== 0) continue
      heights[next] = heights[node] + 1
      down[next] = back[slot]
      order[count++] = next
    }
  }
  return { order: order.subarray(0, count), heights, down, hasLoops: openSides > 2 * (count - goals.length) }
}

export const stepDown = ({ classOf, commonRow, offsets }: Graph, { heights, down }: Downhill, node: number): number =>
  heights[node] > 1 ? node + offsets[passageRow(commonRow, classOf, node) + down[node]] : NO_CELL

/** From a node to its nearest goal, both included. Empty where there is no way. */
export function routeDown(graph: Graph, downhill: Downhill, from: number): Int32Array {
  const route = new Int32Array(downhill.heights[from])
  for (let index = 0, node = from; index < route.length; node = stepDown(graph, downhill, node)) route[index++] = node
  return route
}
