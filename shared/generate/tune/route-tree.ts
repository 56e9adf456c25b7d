import { routeDown, type Downhill } from '../../analyze/difficulty/downhill'
import { BranchProbe, GLANCE, Lean } from '../../analyze/difficulty/pencil'
import { countSides, firstSide, NO_CELL, OPEN_SIDES } from '../../maze/cell'
import { cellOfNode, type Graph } from '../../maze/graph'
import { innerSidesOf, neighbour, sidesOf } from '../../maze/grid'
import { Tallies, Tally } from './tally'

const OFF_ROUTE = -2
/** By rooms deeper than a glance: how much of a decision a branch counts for. */
const DECISION_CREDIT = [0, 0.45, 0.8, 0.95, 1]

/** Some rooms in a row, in a buffer that is used again and again. */
export class Trail {
  readonly nodes: Int32Array
  length = 0

  constructor(most: number) {
    this.nodes = new Int32Array(most)
  }

  get last(): number {
    return this.nodes[this.length - 1]
  }

  push(node: number): void {
    this.nodes[this.length++] = node
  }
}

/**
 * A perfect maze as a route with branches hanging from it. Difficulty is a sum over the route's rooms, and each room's share is
 * remembered, so a change is measured by looking only at the stretch of the route that it touches.
 */
export class RouteTree {
  readonly total = new Tally()
  /** By node: the next one on the way to the end. */
  readonly ahead: Int32Array
  /** Rooms looked at so far: the clock that tuning runs by. */
  steps = 0
  /** By node of the route: the one before it. */
  private readonly behind: Int32Array
  private readonly shares: Tallies
  private readonly share = new Tally()
  private readonly probe: BranchProbe
  private readonly toEnd: Lean
  private readonly toStart: Lean

  constructor(
    readonly graph: Graph,
    downhill: Downhill,
  ) {
    const route = new Trail(graph.size)
    for (const node of routeDown(graph, downhill, graph.start)) route.push(node)
    this.ahead = new Int32Array(graph.size)
    this.behind = new Int32Array(graph.size).fill(OFF_ROUTE)
    this.shares = new Tallies(graph.size)
    this.probe = new BranchProbe(graph, graph.nodes)
    this.toEnd = new Lean(graph, route.last)
    this.toStart = new Lean(graph, graph.start)
    this.behind[graph.start] = this.ahead[route.last] = NO_CELL
    this.measure(route, this.total, true)
    for (const node of downhill.order) this.total.deadEnds += this.deadEndsAt(node)
  }

  get span(): number {
    return this.toEnd.distance(this.graph.start)
  }

  /** Puts `stretch` in the place of `old`, which is cut after the room `cut` and hangs from both ends. Measures nothing. */
  reroute(old: Trail, cut: number, stretch: Trail): void {
    let isBeforeCut = old.nodes[0] !== cut
    for (let index = 1; index < old.length - 1; index++) {
      const node = old.nodes[index]
      if (isBeforeCut) this.ahead[node] = old.nodes[index - 1]
      this.behind[node] = OFF_ROUTE
      if (node === cut) isBeforeCut = false
    }
    for (let index = 1; index < stretch.length; index++) {
      this.ahead[stretch.nodes[index - 1]] = stretch.nodes[index]
      this.behind[stretch.nodes[index]] = stretch.nodes[index - 1]
    }
  }

  measureAll(): void {
    const route = new Trail(this.graph.size)
    for (let node = this.graph.start; node !== NO_CELL; node = this.ahead[node]) route.push(node)
    const { deadEnds } = this.total
    Object.assign(this.total.reset(), { route: 0, deadEnds })
    this.measure(route, this.total, true)
  }

  deadEndsAt(node: number): number {
    return countSides(this.graph.nodes[node]) === 1 ? 1 : 0
  }

  private isOnRoute(node: number): boolean {
    return this.behind[node] !== OFF_ROUTE
  }

  /** From a node to the room where its branch leaves the route. */
  climb(node: number, path: Trail): void {
    path.length = 0
    for (; !this.isOnRoute(node); node = this.ahead[node]) path.push(node)
    path.push(node)
    this.steps += path.length
  }

  /** Takes what is remembered of a stretch of the route out of a tally. */
  subtract(stretch: Trail, tally: Tally): void {
    for (let index = 0; index < stretch.length; index++) {
      tally.add(this.shares.read(stretch.nodes[index], this.share), -1)
    }
  }

  /**
   * Adds a stretch to a tally, as the passages now are. Its first and last rooms must be on the route already.
   * With `keep`, it becomes the route between them.
   */
  measure(stretch: Trail, tally: Tally, keep: boolean): void {
    const { nodes, length } = stretch
    const before = this.behind[nodes[0]]
    const after = this.ahead[stretch.last]
    for (let index = 0; index < length; index++) {
      const fork = nodes[index]
      const behind = index > 0 ? nodes[index - 1] : before
      const ahead = index < length - 1 ? nodes[index + 1] : after
      tally.add(this.measureFork(behind, fork, ahead, keep), 1)
      if (!keep) continue
      this.behind[fork] = behind
      this.ahead[fork] = ahead
      this.shares.write(fork, this.share)
    }
    this.steps += length
  }

  private measureFork(behind: number, fork: number, ahead: number, keep: boolean): Tally {
    const { graph, probe, share } = this
    const cell = cellOfNode(graph, fork)
    share.reset().rim = sidesOf(graph.grid, cell) === innerSidesOf(graph.grid, cell) ? 0 : 1
    let deepest = 0
    for (let rest = graph.nodes[fork] & OPEN_SIDES; rest; rest &= rest - 1) {
      const mouth = neighbour(graph, fork, firstSide(rest))
      if (mouth === behind || mouth === ahead) continue
      probe.explore(fork, mouth)
      this.steps += probe.size
      if (keep) this.hangBranch(fork)
      if (behind === NO_CELL || ahead === NO_CELL) share.behind += probe.size
      if (probe.traced === 0) continue
      share.forward += probe.traced * this.toEnd.chanceOfWrong(fork, mouth, ahead)
      share.backward += probe.traced * this.toStart.chanceOfWrong(fork, mouth, behind)
      if (ahead === NO_CELL) continue
      share.worst += probe.traced
      deepest = Math.max(deepest, probe.depth - GLANCE)
    }
    share.decisions = DECISION_CREDIT[Math.min(deepest, DECISION_CREDIT.length - 1)]
    return share
  }

  /** Records the branch that was probed last. */
  private hangBranch(fork: number): void {
    const { rooms, cameFrom, size } = this.probe
    for (let index = 0; index < size; index++) {
      this.ahead[rooms[index]] = index === 0 ? fork : rooms[cameFrom[index]]
      this.behind[rooms[index]] = OFF_ROUTE
    }
  }
}
