import { countSides, firstSide, OPEN_SIDES } from '../../maze/cell'
import type { Graph } from '../../maze/graph'
import { backSide, neighbour } from '../../maze/grid'
import { stepDown, type Downhill } from './downhill'

const FREE = 0
const ON_ROUTE = -1

/**
 * The wrong branches of a maze with loops, as the passages of a tree. A room is trapped in a branch when every shortest way
 * from it to the goal leads back through that branch's mouth. The other rooms lie on another way to the goal, and entering
 * them is no mistake, so an open field has no wrong branch.
 */
export function trapsBeside(graph: Graph, downhill: Downhill, route: Int32Array): Uint8Array {
  const { nodes } = graph
  const { order, heights, down } = downhill
  const passages = new Uint8Array(graph.size)
  /** By node: its branch's mouth plus 1. */
  const branchOf = new Int32Array(graph.size)
  for (const node of route) branchOf[node] = ON_ROUTE

  const isTrapped = (node: number, below: number): boolean => {
    for (let rest = nodes[node] & OPEN_SIDES & ~(1 << down[node]); rest; rest &= rest - 1) {
      const other = neighbour(graph, node, firstSide(rest))
      if (heights[other] < heights[node] && branchOf[other] !== branchOf[below]) return false
      if (branchOf[below] === ON_ROUTE && isBesideRoute(other, node)) return false
    }
    return true
  }
  // A mouth that is side by side with the route is only a wide place in it.
  const isBesideRoute = (node: number, mouth: number): boolean => {
    for (let rest = nodes[node] & OPEN_SIDES; rest; rest &= rest - 1) {
      const other = neighbour(graph, node, firstSide(rest))
      if (other !== mouth && branchOf[other] === ON_ROUTE) return true
    }
    return branchOf[node] === ON_ROUTE
  }

  for (let index = 0; index < order.length; index++) {
    const node = order[index]
    if (heights[node] === 1 || branchOf[node] === ON_ROUTE) continue
    const below = stepDown(graph, downhill, node)
    if (branchOf[below] === FREE || (countSides(nodes[node]) > 1 && !isTrapped(node, below))) continue
    branchOf[node] = branchOf[below] === ON_ROUTE ? node + 1 : branchOf[below]
    passages[below] |= 1 << backSide(graph, node, down[node])
  }
  return passages
}
