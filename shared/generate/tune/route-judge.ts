import type { Rng } from '../../base/rng'
import { firstSide, isFloor, NO_CELL } from '../../maze/cell'
import { cellOfNode } from '../../maze/graph'
import { neighbour, sidesOf, sideToward } from '../../maze/grid'
import type { RouteTree } from './route-tree'

/** What a route should be like. Costs are in rooms. */
export interface RouteTarget {
  length: number
  lengthWeight: number
  /** Nothing else makes up for going past this. */
  mostLength: number
  /**
   * The share of it that has a retreat from the goal still to come, whichever end is the goal. Until that retreat, every wrong
   * way looks better than the right one.
   */
  retreat: number
  /** For each room: how much it matters that there is a bait nearby, a side door that tempts from both ends. */
  baitWeight: number
  /** For each room: how much it matters that the route spreads over the page. */
  spreadWeight: number
}

/** In corridor widths: the side of the tiles over which a route spreads. */
const TILE = 4
const MOST_HANDICAP = 12
/** Stairs are so many steps in a row that each repeat the last but one. */
const STAIR_RUN = 3
const RETREAT_WEIGHT = 1
const RIM_WEIGHT = 1
const TEXTURE_WEIGHT = 1.5

/** Tells from a route alone how well its branches could serve, and whether it looks like any other corridor. */
export class RouteJudge {
  /** By node: 2 on the rim of the grid or the outline, and 1 beside those. */
  private readonly rim: Uint8Array
  /** By node: its tile. By tile: the rooms of the route in it, on top of a handicap that sets one maze apart from the next. */
  private readonly tiles: Int32Array
  private readonly crowds: Int32Array
  /** Means over all the rooms, which the route's should not pass. See `costOfLooks`. */
  private readonly usual = { rim: 0, straight: 0, stairs: 0 }
  /** In corridor widths: a retreat of this much counts in full. */
  private readonly fullRetreat: number
  /** What is left of a bait one room farther along. */
  private readonly fade: number
  /** By node: its neighbours on the last route that held it, and the side that led on. */
  private readonly behinds: Int32Array
  private readonly aheads: Int32Array
  private readonly headings: Uint8Array
  /** By node, on its left and its right: the most tempting door's chance of being tried, and the room behind it. */
  private readonly baits: Float32Array
  private readonly mouths: Int32Array
  /** By node: the number of the last route that held it. */
  private readonly stamps: Int32Array
  private stamp = 0

  constructor(
    private readonly tree: RouteTree,
    private readonly target: RouteTarget,
    rng: Rng,
  ) {
    const { graph, rooms } = tree
    const { size, grid } = graph
    const { geometry } = grid
    this.rim = rimOf(tree)
    this.behinds = new Int32Array(size)
    this.aheads = new Int32Array(size)
    this.headings = new Uint8Array(size)
    this.baits = new Float32Array(2 * size)
    this.mouths = new Int32Array(2 * size)
    this.stamps = new Int32Array(size)
    const side = Math.sqrt(rooms.length)
    this.fullRetreat = side / 4
    this.fade = 1 - 0.8 / side

    // Offset, so that no centre lies on a tile's edge, where the last digit of a sine would decide.
    const tileAt = (along: number): number => Math.floor(along / TILE + 0.013)
    const tilesAcross = tileAt(geometry.width) + 1
    this.crowds = Int32Array.from({ length: tilesAcross * (tileAt(geometry.height) + 1) }, () =>
      rng.below(MOST_HANDICAP),
    )
    this.tiles = new Int32Array(size)
    for (const room of rooms) {
      const cell = cellOfNode(graph, room)
      this.tiles[room] = tileAt(geometry.centreY(cell)) * tilesAcross + tileAt(geometry.centreX(cell))
    }
    this.learnUsual()
  }

  costOfLength(length: number): number {
    const { length: wanted, lengthWeight, mostLength } = this.target
    return lengthWeight * Math.abs(length - wanted) + 10 * Math.max(0, length - mostLength)
  }

  costOf(route: Int32Array, length: number): number {
    const { behinds, aheads, stamps, target } = this
    const { endDistances, startDistances } = this.tree
    this.stamp++
    stamps[route[0]] = stamps[route[length - 1]] = this.stamp
    for (let at = 1; at < length - 1; at++) {
      const room = route[at]
      stamps[room] = this.stamp
      if (behinds[room] !== route[at - 1] || aheads[room] !== route[at + 1])
        this.look(route[at - 1], room, route[at + 1])
    }
    const forward = Math.abs(this.retreatOf(route, length - 1, -1, endDistances) - target.retreat)
    const backward = Math.abs(this.retreatOf(route, 0, length, startDistances) - target.retreat)
    const forEachRoom =
      RETREAT_WEIGHT * (Math.max(forward, backward) + Math.min(forward, backward) / 2) +
      target.spreadWeight * this.crowdingOf(route, length) +
      target.baitWeight * (1 - this.baitOf(route, length))
    return this.costOfLength(length) + this.costOfLooks(route, length) + target.length * forEachRoom
  }

  /** The mean, from 0 to 1, of how far the route has yet to retreat. It is read from the goal's place toward `stop`. */
  private retreatOf(route: Int32Array, goal: number, stop: number, distances: Float32Array): number {
    const { fullRetreat } = this
    const step = stop > goal ? 1 : -1
    let farthest = 0
    let sum = 0
    for (let at = goal; at !== stop; at += step) {
      const distance = distances[route[at]]
      if (distance > farthest) farthest = distance
      else sum += farthest - distance < fullRetreat ? farthest - distance : fullRetreat
    }
    return sum / fullRetreat / Math.abs(stop - goal)
  }

  private crowdingOf(route: Int32Array, length: number): number {
    const { tiles, crowds } = this
    let sum = 0
    for (let at = 0; at < length; at++) sum += crowds[tiles[route[at]]]++
    for (let at = 0; at < length; at++) crowds[tiles[route[at]]]--
    return sum / length / TILE
  }

  /** The mean chance of the best bait nearby. Each hand counts by itself, as no wrong way can cross the route. */
  private baitOf(route: Int32Array, length: number): number {
    const { baits, mouths, stamps, stamp, fade } = this
    let left = 0
    let right = 0
    let sum = 0
    for (let at = length - 2; at > 0; at--) {
      const slot = 2 * route[at]
      left *= fade
      right *= fade
      if (baits[slot] > left && stamps[mouths[slot]] !== stamp) left = baits[slot]
      if (baits[slot + 1] > right && stamps[mouths[slot + 1]] !== stamp) right = baits[slot + 1]
      sum += left + right
    }
    return sum / length / 2
  }

  /** What gives a route away: running along the rim, or making haste, straight on or in stairs. */
  private costOfLooks(route: Int32Array, length: number): number {
    const { rim, headings, usual } = this
    let nearRim = 0
    let straight = 0
    let stairs = 0
    for (let at = 1, last = -1, before = -1, run = 0; at < length - 1; at++) {
      const heading = headings[route[at]]
      nearRim += rim[route[at]]
      straight += +(heading === last)
      run = heading === before ? run + 1 : 0
      stairs += +(run >= STAIR_RUN)
      before = last
      last = heading
    }
    const excess = (count: number, mean: number): number => Math.max(0, count - mean * (length - 3))
    return (
      RIM_WEIGHT * excess(nearRim, usual.rim) +
      TEXTURE_WEIGHT * (excess(straight, usual.straight) + excess(stairs, usual.stairs))
    )
  }

  private learnUsual(): void {
    const { graph, rooms, parents } = this.tree
    const { headings, usual } = this
    const runs = new Uint8Array(graph.size)
    for (const room of rooms.subarray(1)) {
      const next = parents[room]
      headings[room] = sideToward(graph, room, next)
      usual.rim += this.rim[room] / rooms.length
      usual.straight += +(headings[room] === headings[next]) / rooms.length
      runs[room] = headings[room] === headings[parents[next]] ? Math.min(STAIR_RUN, runs[next] + 1) : 0
      usual.stairs += +(runs[room] >= STAIR_RUN) / rooms.length
    }
  }

  /** Works out what depends only on a room and its two neighbours on the route. */
  private look(behind: number, room: number, ahead: number): void {
    const { graph, doors, toEnd, toStart } = this.tree
    const { baits, mouths } = this
    const [entry, exit] = [sideToward(graph, room, behind), sideToward(graph, room, ahead)]
    this.behinds[room] = behind
    this.aheads[room] = ahead
    this.headings[room] = exit
    baits[2 * room] = baits[2 * room + 1] = 0
    for (let rest = doors[room] & ~(1 << entry) & ~(1 << exit); rest; rest &= rest - 1) {
      const side = firstSide(rest)
      const mouth = neighbour(graph, room, side)
      // Sides are numbered clockwise, so those on the left come after the entry and before the exit.
      const slot = 2 * room + +(((side - entry) & 7) > ((exit - entry) & 7))
      const bait = (toEnd.chanceOfWrong(room, mouth, ahead) + toStart.chanceOfWrong(room, mouth, behind)) / 2
      if (bait <= baits[slot]) continue
      baits[slot] = bait
      mouths[slot] = mouth
    }
  }
}

function rimOf({ graph, rooms }: RouteTree): Uint8Array {
  const { grid, nodes } = graph
  const rim = new Uint8Array(graph.size)
  for (const room of rooms) {
    const cell = cellOfNode(graph, room)
    for (let rest = sidesOf(grid, cell); rest; rest &= rest - 1) {
      const next = neighbour(grid, cell, firstSide(rest))
      if (next === NO_CELL || !isFloor(nodes[next])) rim[room] = 2
    }
    for (let rest = rim[room] === 2 ? sidesOf(grid, cell) : 0; rest; rest &= rest - 1) {
      const next = neighbour(grid, cell, firstSide(rest))
      if (next !== NO_CELL) rim[next] ||= 1
    }
  }
  return rim
}
