import { firstSide, NO_CELL, OPEN_SIDES } from '../../maze/cell'
import { cellOfNode, type Graph } from '../../maze/graph'
import { passageRow } from '../../maze/grid'

/** A person sees the end of a dead end that is at most this many rooms deep, and stays out of it. */
export const GLANCE = 3

/** Measures the wrong branches of a tree, as a person with a pencil meets them. */
export class BranchProbe {
  /** The last branch: its rooms in breadth-first order, and for each the index of the room before it. */
  readonly rooms: Int32Array
  readonly cameFrom: Int32Array
  size = 0
  /** Rooms on the longest way into it. */
  depth = 0
  /** Rooms that a pencil traces before it gives the branch up: all but those seen to lead nowhere. */
  traced = 0
  private readonly depths: Int32Array

  /** `passages` holds the open sides of each node, and has no loop. */
  constructor(
    private readonly graph: Graph,
    private readonly passages: Uint8Array,
  ) {
    this.rooms = new Int32Array(graph.size)
    this.cameFrom = new Int32Array(graph.size)
    this.depths = new Int32Array(graph.size)
  }

  explore(fork: number, mouth: number): void {
    const { rooms, cameFrom, depths, passages } = this
    const { classOf, commonRow, offsets } = this.graph
    let size = 1
    rooms[0] = mouth
    for (let index = 0; index < size; index++) {
      const room = rooms[index]
      const behind = index === 0 ? fork : rooms[cameFrom[index]]
      const row = passageRow(commonRow, classOf, room)
      depths[index] = 1
      for (let rest = passages[room] & OPEN_SIDES; rest; rest &= rest - 1) {
        const next = room + offsets[row + firstSide(rest)]
        if (next === behind) continue
        cameFrom[size] = index
        rooms[size++] = next
      }
    }
    let traced = 0
    for (let index = size - 1; index > 0; index--) {
      const depth = depths[index]
      if (depth > GLANCE) traced++
      if (depth >= depths[cameFrom[index]]) depths[cameFrom[index]] = depth + 1
    }
    this.size = size
    this.depth = depths[0]
    this.traced = depths[0] > GLANCE ? traced + 1 : 0
  }
}

/** How a person leans toward a goal. */
export class Lean {
  /** Filled as they are needed. */
  private readonly distances: Float32Array
  private readonly goalX: number
  private readonly goalY: number

  constructor(
    private readonly graph: Graph,
    goal: number,
  ) {
    this.distances = new Float32Array(graph.size)
    this.goalX = graph.grid.geometry.centreX(goal)
    this.goalY = graph.grid.geometry.centreY(goal)
  }

  /** The chance that the wrong way is tried before the right one. */
  chanceOfWrong(fork: number, wrong: number, right: number): number {
    if (right === NO_CELL) return 0
    const pull = this.pull(fork, wrong)
    return pull / (pull + this.pull(fork, right))
  }

  /** A step straight toward the goal is nine times as tempting as a step straight away from it. */
  private pull(from: number, to: number): number {
    const gain = Math.max(-1, Math.min(1, this.distance(from) - this.distance(to)))
    return (2 + gain) * (2 + gain)
  }

  /** To the goal, as the crow flies. */
  distance(node: number): number {
    if (this.distances[node] === 0) {
      const { geometry } = this.graph.grid
      const x = geometry.centreX(cellOfNode(this.graph, node)) - this.goalX
      const y = geometry.centreY(cellOfNode(this.graph, node)) - this.goalY
      // Rounded, because a circle's sines differ in their last digit from one JavaScript engine to the next.
      this.distances[node] = Math.round(Math.sqrt(x * x + y * y) * 256) / 256
    }
    return this.distances[node]
  }
}
