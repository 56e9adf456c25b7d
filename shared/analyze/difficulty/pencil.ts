import { cellOfNode, type Graph } from '../../maze/graph'

/** A person sees the end of a dead end that is at most this many rooms deep, and stays out of it. */
export const GLANCE = 3

/** A wrong turn is costly when it wastes this many rooms: half a side's length. */
export const costlyWaste = (rooms: number): number => Math.sqrt(rooms) / 2

/** How a person leans toward a goal. */
export class Lean {
  /** By node, filled as they are asked for. */
  readonly distances: Float32Array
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
    const pull = this.pull(fork, wrong)
    return pull / (pull + this.pull(fork, right))
  }

  /** A step straight toward the goal is 27 times as tempting as a step straight away from it. */
  private pull(from: number, to: number): number {
    const gain = Math.max(-1, Math.min(1, this.distance(from) - this.distance(to)))
    return (2 + gain) * (2 + gain) * (2 + gain)
  }

  /** To the goal, as the crow flies. */
  distance(node: number): number {
    return (this.distances[node] ||= this.measure(node))
  }

  private measure(node: number): number {
    const { geometry } = this.graph.grid
    const x = geometry.centreX(cellOfNode(this.graph, node)) - this.goalX
    const y = geometry.centreY(cellOfNode(this.graph, node)) - this.goalY
    // Rounded, because a circle's sines differ in their last digit from one JavaScript engine to the next.
    return Math.round(Math.sqrt(x * x + y * y) * 256) / 256
  }
}
