import { DisjointSets } from '../base/disjoint-sets'
import { firstSide, FLOOR, isFloor, OPEN_SIDES } from '../maze/cell'
import { graphOf, type Graph } from '../maze/graph'
import { innerSidesOf, neighbour } from '../maze/grid'
import type { Maze } from '../maze/maze'

/**
 * Which nodes are joined to which, as passages open. Given a route, each node of it is a part of its own with all that hangs
 * on it, and all ends belong to the last. Two of those are never joined, because that is what makes a second solution.
 */
export class Parts {
  private readonly sets: DisjointSets
  /** By the root of a set. */
  private readonly onRoute: Uint8Array

  /** The parts that a maze's passages make. `route` must be its only one. */
  static of(maze: Maze, route: Int32Array | null): Parts {
    const graph = graphOf(maze)
    const parts = new Parts(graph, route)
    for (let node = 0; node < graph.size; node++) {
      for (let rest = graph.nodes[node] & OPEN_SIDES; rest; rest &= rest - 1) {
        const next = neighbour(graph, node, firstSide(rest))
        if (next > node) parts.join(node, next)
      }
    }
    return parts
  }

  /** With no passage open yet. */
  constructor(
    private readonly graph: Graph,
    route: Int32Array | null,
  ) {
    this.sets = new DisjointSets(graph.size)
    this.onRoute = new Uint8Array(graph.size)
    if (!route) return
    for (const node of route) this.onRoute[node] = 1
    for (const end of graph.ends) this.join(end, route[route.length - 1])
  }

  together(a: number, b: number): boolean {
    return this.sets.find(a) === this.sets.find(b)
  }

  joinsAllFloor(cells: Uint8Array): boolean {
    const first = cells.findIndex(isFloor)
    for (let cell = first + 1; cell < cells.length; cell++) {
      if (isFloor(cells[cell]) && !this.together(cell, first)) return false
    }
    return true
  }

  /** False, and nothing joined, where it would make a second solution. */
  join(a: number, b: number): boolean {
    const { sets, onRoute } = this
    const rootA = sets.find(a)
    const rootB = sets.find(b)
    if (rootA === rootB) return true
    if (onRoute[rootA] && onRoute[rootB]) return false
    onRoute[rootA] = onRoute[rootB] = onRoute[rootA] | onRoute[rootB]
    return sets.join(rootA, rootB)
  }

  /**
   * Makes floor of a row of solid blocks, unless that makes a second solution, or a loop where none is allowed.
   * It writes only their kinds: `linkBlocks` must follow.
   */
  openBlocks(cells: Uint8Array, blocks: number[], allowLoops: boolean): boolean {
    const { grid } = this.graph
    const roots: number[] = []
    let routeParts = 0
    for (const block of blocks) {
      for (let rest = innerSidesOf(grid, block); rest; rest &= rest - 1) {
        const next = neighbour(grid, block, firstSide(rest))
        if (!isFloor(cells[next])) continue
        const root = this.sets.find(next)
        if (!roots.includes(root)) {
          roots.push(root)
          routeParts += this.onRoute[root]
        } else if (!allowLoops) return false
      }
    }
    if (routeParts > 1) return false
    for (const root of roots) this.join(root, blocks[0])
    for (const block of blocks) {
      this.join(block, blocks[0])
      cells[block] = FLOOR
    }
    return true
  }
}
