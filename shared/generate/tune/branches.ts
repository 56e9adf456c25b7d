import { costlyWaste, GLANCE } from '../../analyze/difficulty/pencil'
import { firstSide, MOST_SIDES, OPEN_SIDES } from '../../maze/cell'
import { neighbour, passageRow, sideToward } from '../../maze/grid'
import { OFF_ROUTE, type RouteTree } from './route-tree'
import { Tally } from './tally'

// A room's label is its way's number, then two flags. A way is a side of a room of the route, open or not.
const FLOODS_FORWARD = 1
const FLOODS_BACKWARD = 2
const FLOODS = FLOODS_FORWARD | FLOODS_BACKWARD
const FLAG_BITS = 2

/** Depths are counted no farther, so a change is felt only this many rooms up. */
const DEEP = GLANCE + 2
/** In corridor widths: a room must be this much nearer to the goal before everyone agrees that it is. */
const CLEARLY_NEARER = 0.75

/** The rooms that a wrong way may waste before the rest count as overrun, by its fork's steps from the start and the end. */
export type LongestWay = (fromStart: number, toEnd: number) => number

/**
 * The branches of a route that stays, with a tally that is kept up to date. A change costs only the rooms that it moves.
 *
 * Someone who always takes up the way nearest the goal *floods* a room when it, and all before it in its branch, lie nearer the
 * goal than the farthest room of the route that is still to come.
 */
export class Branches {
  readonly tally = new Tally()
  /** Rooms looked at so far. */
  steps = 0
  /** By node: the rooms on the longest way from it to a tip, as far as DEEP. */
  private readonly depths: Uint8Array
  private readonly labels: Int32Array
  /** By label: the rooms that are traced. */
  private readonly counts: Int32Array
  /** By way: the chance that it is tried, and the distance from the goal below which it floods. */
  private readonly forwardChances: Float32Array
  private readonly backwardChances: Float32Array
  private readonly forwardLimits: Float32Array
  private readonly backwardLimits: Float32Array
  /** By place on the route. */
  private readonly longestWays: Float32Array
  private readonly stack: Int32Array
  private readonly costly: number

  constructor(
    private readonly tree: RouteTree,
    longestWay: LongestWay,
  ) {
    const { graph, route, rooms } = tree
    const ways = route.length * MOST_SIDES
    this.depths = new Uint8Array(graph.size)
    this.labels = new Int32Array(graph.size).fill(-1)
    this.counts = new Int32Array(ways << FLAG_BITS)
    this.forwardChances = new Float32Array(ways)
    this.backwardChances = new Float32Array(ways)
    this.forwardLimits = new Float32Array(ways)
    this.backwardLimits = new Float32Array(ways)
    this.longestWays = Float32Array.from(route, (_, at) => longestWay(at, route.length - 1 - at))
    this.stack = new Int32Array(rooms.length)
    this.costly = costlyWaste(rooms.length)
    this.weighWays(1, this.forwardChances, this.forwardLimits)
    this.weighWays(-1, this.backwardChances, this.backwardLimits)
    for (const fork of route) {
      for (let rest = graph.nodes[fork] & OPEN_SIDES; rest; rest &= rest - 1) {
        const mouth = neighbour(graph, fork, firstSide(rest))
        if (tree.isOnRoute(mouth)) continue
        this.relabel(mouth)
        this.tally.branches++
      }
    }
    // As the tree was first laid out, this meets every room after those that hang from it.
    for (let index = rooms.length - 1; index >= 0; index--) this.settle(rooms[index])
    for (let way = 0; way < ways; way++) this.account(way, 1)
    this.steps = 0
  }

  inOneWay(room: number, other: number): boolean {
    return this.labels[room] >> FLAG_BITS === this.labels[other] >> FLAG_BITS
  }

  /**
   * Cuts `top` from its parent, and hangs all that it held from `hook`, by `room`, which lies at or below it.
   * `rehang(top, its old parent, room)` takes that back.
   *
   *     parent ─╳─ top ── · ── room ╌╌ hook
   */
  rehang(room: number, hook: number, top: number): void {
    const { tree } = this
    const { parents } = tree
    const oldParent = parents[top]
    const oldWay = this.labels[room] >> FLAG_BITS
    const newWay = this.labelFrom(hook, room) >> FLAG_BITS
    this.account(oldWay, -1)
    if (newWay !== oldWay) this.account(newWay, -1)
    tree.shut(top, oldParent)
    tree.open(room, hook)
    this.tally.branches += +tree.isOnRoute(hook) - +tree.isOnRoute(oldParent)
    for (let node = room, parent = hook; parent !== top;) {
      const next = parents[node]
      parents[node] = parent
      this.relabel(node)
      parent = node
      node = next
    }
    for (let node = top; node !== hook; node = parents[node]) this.measureDepth(node)
    this.settle(hook)
    this.settle(oldParent)
    this.account(oldWay, 1)
    if (newWay !== oldWay) this.account(newWay, 1)
  }

  private weighWays(direction: 1 | -1, chances: Float32Array, limits: Float32Array): void {
    const { graph, route, doors, toEnd, toStart } = this.tree
    const lean = direction > 0 ? toEnd : toStart
    let farthest = 0
    for (let at = direction > 0 ? route.length - 2 : 1; at >= 0 && at < route.length; at -= direction) {
      const [fork, right] = [route[at], route[at + direction]]
      farthest = Math.max(farthest, lean.distance(right))
      for (let rest = (doors[fork] | graph.nodes[fork]) & OPEN_SIDES; rest; rest &= rest - 1) {
        const way = at * MOST_SIDES + firstSide(rest)
        chances[way] = lean.chanceOfWrong(fork, neighbour(graph, fork, firstSide(rest)), right)
        limits[way] = farthest - CLEARLY_NEARER
      }
    }
  }

  /** The label that a room would have from this parent, before its own place is looked at. */
  private labelFrom(parent: number, room: number): number {
    const { places, graph } = this.tree
    if (places[parent] === OFF_ROUTE) return this.labels[parent]
    return ((places[parent] * MOST_SIDES + sideToward(graph, parent, room)) << FLAG_BITS) | FLOODS
  }

  /** Labels a room, and those beyond it for as far as their labels change. */
  private relabel(first: number): void {
    const { labels, counts, depths, stack } = this
    const { graph, parents, endDistances, startDistances } = this.tree
    const { nodes, classOf, commonRow, offsets } = graph
    let inherited = this.labelFrom(parents[first], first)
    const forwardLimit = this.forwardLimits[inherited >> FLAG_BITS]
    const backwardLimit = this.backwardLimits[inherited >> FLAG_BITS]
    let steps = 0
    for (let room = first, parent = parents[first], height = 0; ; steps++) {
      const floods = +(endDistances[room] < forwardLimit) | (+(startDistances[room] < backwardLimit) << 1)
      const label = inherited & (~FLOODS | floods)
      if (label !== labels[room]) {
        if (depths[room] > GLANCE) {
          counts[labels[room]]--
          counts[label]++
        }
        labels[room] = label
        const row = passageRow(commonRow, classOf, room)
        for (let rest = nodes[room] & OPEN_SIDES; rest; rest &= rest - 1) {
          const next = room + offsets[row + firstSide(rest)]
          stack[height] = next
          // While a way is being turned round, its next room is neither parent nor child yet.
          height += +(next !== parent && parents[next] === room)
        }
      }
      if (height === 0) break
      room = stack[--height]
      parent = parents[room]
      inherited = labels[parent]
    }
    this.steps += steps + 1
  }

  /** Measures a room's depth, and those above it for as far as they change. */
  private settle(room: number): void {
    const { places, parents } = this.tree
    while (places[room] === OFF_ROUTE && this.measureDepth(room)) room = parents[room]
  }

  /** Whether it has changed. */
  private measureDepth(room: number): boolean {
    const { depths, tally } = this
    const { nodes, classOf, commonRow, offsets } = this.tree.graph
    const parent = this.tree.parents[room]
    const row = passageRow(commonRow, classOf, room)
    let below = 0
    for (let rest = nodes[room] & OPEN_SIDES; rest; rest &= rest - 1) {
      const next = room + offsets[row + firstSide(rest)]
      if (next !== parent && depths[next] > below) below = depths[next]
    }
    const [was, depth] = [depths[room], Math.min(below + 1, DEEP)]
    this.steps++
    if (depth === was) return false
    depths[room] = depth
    this.counts[this.labels[room]] += +(depth > GLANCE) - +(was > GLANCE)
    tally.deadEnds += +(depth === 1) - +(was === 1)
    tally.deepEnds += +(depth === GLANCE + 1) - +(was === GLANCE + 1)
    return true
  }

  /** Adds a way to the tally, or with -1 takes it out. */
  private account(way: number, times: number): void {
    const { counts, tally } = this
    const label = way << FLAG_BITS
    const floodsBoth = counts[label | FLOODS]
    const floodsForward = floodsBoth + counts[label | FLOODS_FORWARD]
    const floodsBackward = floodsBoth + counts[label | FLOODS_BACKWARD]
    const traced = counts[label] + floodsForward + floodsBackward - floodsBoth
    if (traced === 0) return
    const { forward, backward } = tally
    const forwardChance = times * this.forwardChances[way]
    const backwardChance = times * this.backwardChances[way]
    const costliness = Math.max(0, Math.min(1, (traced / this.costly - 0.6) / 0.7))
    forward.waste += forwardChance * traced
    forward.flooded += times * floodsForward
    forward.costlyTurns += forwardChance * costliness
    backward.waste += backwardChance * traced
    backward.flooded += times * floodsBackward
    backward.costlyTurns += backwardChance * costliness
    const ways = this.forwardChances.length
    // Near an end, that end's line comes first. Elsewhere it may be either, and the luckier one gets farther.
    const along = way / ways
    const first = along < 0.5 ? forwardChance : backwardChance
    const luckier = times * Math.min(this.forwardChances[way], this.backwardChances[way])
    tally.bothEndsWaste += (luckier + (first - luckier) * Math.min(1, 4 * Math.abs(along - 0.5))) * traced
    tally.overrun += times * Math.max(0, traced - this.longestWays[Math.floor(way / MOST_SIDES)])
    if (way < ways - MOST_SIDES) tally.worstWaste += times * traced
    if (way < ways - GLANCE * MOST_SIDES) tally.decisions += times * Math.min(1, traced / 2)
  }
}
