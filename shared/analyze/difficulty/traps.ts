import { firstSide, OPEN_SIDES } from '../../maze/cell'
import type { Graph } from '../../maze/graph'
import { neighbour } from '../../maze/grid'
import type { Downhill } from './downhill'

const ON_ROUTE = -1

/**
 * The wrong branches of a maze with loops, as the passages of a tree. A room is trapped in a branch when every shortest way
 * from it to the goal leads back through that branch's mouth. The other rooms lie on another way to the goal, and entering
 * them is no mistake, so an open field has no wrong branch.
 */
export function trapsBeside(graph: Graph, { heights }: Downhill, route: Int32Array): Uint8Array {
  const { nodes } = graph
  const passages = new Uint8Array(graph.size)
  /** By node: its branch's mouth plus 1, or 0 where it is in none. */
  const branchOf = new Int32Array(graph.size)
  const queue = new Int32Array(graph.size)
  for (const node of route) branchOf[node] = ON_ROUTE
  queue.set(route.subarray(0, -1))

  const touchesRoute = (node: number): boolean => {
    for (let rest = nodes[node] & OPEN_SIDES; rest; rest &= rest - 1) {
      if (branchOf[neighbour(graph, node, firstSide(rest))] === ON_ROUTE) return true
    }
    return branchOf[node] === ON_ROUTE
  }
  const isTrapped = (node: number, below: number): boolean => {
    for (let rest = nodes[node] & OPEN_SIDES; rest; rest &= rest - 1) {
      const other = neighbour(graph, node, firstSide(rest))
      if (other === below) continue
      if (heights[other] < heights[node] && branchOf[other] !== branchOf[below]) return false
      // A mouth that is side by side with the route is only a wide place in it.
      if (branchOf[below] === ON_ROUTE && touchesRoute(other)) return false
    }
    return true
  }

  // Each branch is met level by level, so all the rooms below a room are settled before it is.
  for (let head = 0, count = route.length - 1; head < count; head++) {
    const below = queue[head]
    for (let rest = nodes[below] & OPEN_SIDES; rest; rest &= rest - 1) {
      const node = neighbour(graph, below, firstSide(rest))
      if (branchOf[node] !== 0 || heights[node] <= heights[below] || !isTrapped(node, below)) continue
      branchOf[node] = branchOf[below] === ON_ROUTE ? node + 1 : branchOf[below]
      passages[below] |= rest & -rest
      queue[count++] = node
    }
  }
  return passages
}
