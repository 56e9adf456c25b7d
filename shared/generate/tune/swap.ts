import type { Rng } from '../../base/rng'
import { isOpen, NO_CELL } from '../../maze/cell'
import { neighbour, sideToward } from '../../maze/grid'
import { carve, seal } from '../../maze/maze'
import { randomSide } from '../sides'
import { Trail, type RouteTree } from './route-tree'
import { Tally } from './tally'

/** Half of all detours may replace no more of the route than twice this, a quarter four times, and so on. */
const USUAL_REACH = 8

/**
 * One change to a perfect maze: open a wall, and close another on the loop that this makes. Closing it in a branch hangs some
 * rooms elsewhere. Closing it on the route sends the route through the new door.
 *
 *     ── a ─ ─ x ─ ─ b ──     the route, cut at x
 *        │           │
 *        └── u ╌ v ──┘        two branches, joined by the door between u and v
 */
export class Swap {
  /** The whole maze's tally with the swap made. */
  readonly tally = new Tally()
  /** From each side of the door to the route. */
  private readonly near: Trail
  private readonly far: Trail
  /** The stretch of the route that changes, before and after. */
  private readonly old: Trail
  private readonly stretch: Trail
  /** A second fork that changes, or nothing. */
  private readonly otherFork = new Trail(1)
  private opened = 0
  private openedSide = 0
  private closed = 0
  private closedSide = 0

  constructor(
    private readonly tree: RouteTree,
    private readonly doors: Uint8Array,
    private readonly rng: Rng,
  ) {
    const { size } = tree.graph
    ;[this.near, this.far, this.old, this.stretch] = [
      new Trail(size),
      new Trail(size),
      new Trail(size),
      new Trail(size),
    ]
  }

  /** Chooses a random swap at or below a room. False if that comes to nothing. */
  planAt(room: number): boolean {
    const { tree, near, far, rng } = this
    const { graph } = tree
    tree.climb(room, near)
    // Deep in a large branch a swap changes little, so every other one moves toward the route.
    if (rng.bits() & 1) tree.climb(near.nodes[near.length - 1 - rng.below(1 + rng.below(near.length))], near)
    this.opened = near.nodes[0]
    const walls = this.doorsAt(this.opened) & ~graph.nodes[this.opened]
    if (walls === 0) return false
    this.openedSide = randomSide(walls, rng)
    tree.climb(neighbour(graph, this.opened, this.openedSide), far)

    const reroutes = near.last !== far.last && (near.length === 1 || rng.bits() & 1)
    return reroutes ? this.planDetour() : this.planRehanging()
  }

  /** The rooms that the planned swap would add to the route. */
  get routeChange(): number {
    return this.stretch.length - this.old.length
  }

  /** Makes the planned swap and measures it. Then comes `keep` or `undo`. */
  make(): void {
    const { tree, tally } = this
    tally.copy(tree.total)
    this.moveWalls(tally)
    tree.subtract(this.old, tally)
    tree.subtract(this.otherFork, tally)
    this.measure(tally, false)
  }

  /** Makes the planned detour for good, and leaves the tree's tally out of date. */
  takeDetour(): void {
    this.moveWalls(this.tree.total)
    this.tree.reroute(this.old, this.closed, this.stretch)
  }

  keep(): void {
    this.tree.total.copy(this.tally)
    this.measure(this.tally, true)
  }

  undo(): void {
    const { nodes, grid } = this.tree.graph
    seal(nodes, grid, this.opened, this.openedSide)
    carve(nodes, grid, this.closed, this.closedSide)
  }

  private moveWalls(tally: Tally): void {
    tally.deadEnds += this.toggle(carve, this.opened, this.openedSide) + this.toggle(seal, this.closed, this.closedSide)
  }

  /** Returns the change in the number of dead ends. */
  private toggle(change: typeof carve, room: number, side: number): number {
    const { tree } = this
    const { nodes, grid } = tree.graph
    const other = neighbour(grid, room, side)
    const before = tree.deadEndsAt(room) + tree.deadEndsAt(other)
    change(nodes, grid, room, side)
    return tree.deadEndsAt(room) + tree.deadEndsAt(other) - before
  }

  private measure(tally: Tally, keep: boolean): void {
    this.tree.measure(this.stretch, tally, keep)
    if (this.otherFork.length > 0) this.tree.measure(this.otherFork, tally, keep)
  }

  private planRehanging(): boolean {
    const { near, far, old, stretch, otherFork } = this
    old.length = stretch.length = otherFork.length = 0
    old.push(near.last)
    stretch.push(near.last)
    if (far.last !== near.last) otherFork.push(far.last)
    // Within one branch, the loop closes where the two ways to the route meet.
    while (near.length > 1 && far.length > 1 && near.nodes[near.length - 2] === far.nodes[far.length - 2]) {
      near.length--
      far.length--
    }
    return this.chooseCut(near)
  }

  private planDetour(): boolean {
    const { near, far, old, stretch, tree } = this
    const reach = USUAL_REACH / (1 - this.rng.fraction())
    // Nothing says which fork comes first, so walk on from both until one meets the other.
    let fromNear = near.last
    let fromFar = far.last
    for (let walked = 0; fromNear !== far.last && fromFar !== near.last; walked++, tree.steps++) {
      if (walked > reach) return false
      if (fromNear !== NO_CELL) fromNear = tree.ahead[fromNear]
      if (fromFar !== NO_CELL) fromFar = tree.ahead[fromFar]
    }
    const first = fromNear === far.last ? near : far
    const second = first === near ? far : near
    old.length = stretch.length = this.otherFork.length = 0
    for (let node = first.last; node !== second.last; node = tree.ahead[node]) old.push(node)
    old.push(second.last)
    for (let index = first.length - 1; index >= 0; index--) stretch.push(first.nodes[index])
    for (let index = 0; index < second.length; index++) stretch.push(second.nodes[index])
    return this.chooseCut(old)
  }

  /** Picks a passage of a path to close. False if that one is fixed. */
  private chooseCut({ nodes, length }: Trail): boolean {
    if (length < 2) return false
    const index = this.rng.below(length - 1)
    this.closed = nodes[index]
    this.closedSide = sideToward(this.tree.graph, this.closed, nodes[index + 1])
    return isOpen(this.doorsAt(this.closed), this.closedSide)
  }

  /** The lower corridor of a crossing is no cell, and has no doors. */
  private doorsAt(node: number): number {
    return node < this.doors.length ? this.doors[node] : 0
  }
}
