import type { Rng } from '../../base/rng'
import { NO_CELL } from '../../maze/cell'
import type { Search } from './anneal'
import { RouteJudge, type RouteTarget } from './route-judge'
import { OFF_ROUTE, type RouteTree } from './route-tree'

const STEPS_PER_TRY = 12
const STEPS_PER_ROOM = 3
/** Of the route's length: about the most that one detour can gain in other ways, to make up for a worse length. */
const MOST_GAIN = 0.2

/**
 * Shapes the route, with no regard for its branches. A detour opens a door between two branches, and shuts one on the route
 * between their forks.
 *
 *     ── a ─ ─ x ─ ─ b ──     the route, cut at x
 *        │           │
 *        └── u ╌ v ──┘        two branches, joined by the door between u and v
 */
export class Detours implements Search {
  cost: number
  steps = 0
  /** The route that is being weighed. It trades places with the tree's. */
  private draft: Int32Array
  private kept: Int32Array
  private readonly judge: RouteJudge
  /** The two ways from a door to the route. */
  private readonly near: Int32Array
  private readonly far: Int32Array

  constructor(
    private readonly tree: RouteTree,
    private readonly target: RouteTarget,
    private readonly rng: Rng,
  ) {
    const { rooms, route } = tree
    const buffer = (): Int32Array => new Int32Array(rooms.length)
    ;[this.draft, this.kept, this.near, this.far] = [buffer(), buffer(), buffer(), buffer()]
    this.judge = new RouteJudge(tree, target, rng)
    this.cost = this.judge.costOf(route, route.length)
  }

  tryChange(limit: number): void {
    const { tree, rng, draft } = this
    const { freeRooms, places, route } = tree
    this.steps += STEPS_PER_TRY
    let [near, far] = [this.near, this.far]
    let room = freeRooms[rng.below(freeRooms.length)]
    let nearLength = this.climb(room, near)
    // Doors deep in a branch give long detours, which seldom fit. So most tries move toward the route.
    if (rng.bits() & 3)
      nearLength = this.climb((room = near[nearLength - 1 - rng.below(1 + rng.below(nearLength))]), near)
    const other = tree.behindRandomWall(room, rng)
    if (other === NO_CELL) return
    let farLength = this.climb(other, far)
    if (places[near[nearLength - 1]] > places[far[farLength - 1]]) {
      ;[near, far, nearLength, farLength] = [far, near, farLength, nearLength]
    }
    const [leaves, rejoins] = [places[near[nearLength - 1]], places[far[farLength - 1]]]
    if (leaves === rejoins) return
    const length = route.length - (rejoins - leaves + 1) + nearLength + farLength
    const mostGain = MOST_GAIN * this.target.length
    if (this.judge.costOfLength(length) - this.judge.costOfLength(route.length) > limit - this.cost + mostGain) return
    const cut = leaves + rng.below(rejoins - leaves)
    if (!tree.isDoor(route[cut], route[cut + 1])) return

    let at = 0
    for (; at < leaves; at++) draft[at] = route[at]
    for (let index = nearLength - 1; index >= 0; index--) draft[at++] = near[index]
    for (let index = 0; index < farLength; index++) draft[at++] = far[index]
    for (let index = rejoins + 1; index < route.length; index++) draft[at++] = route[index]
    const cost = this.judge.costOf(draft, length)
    this.steps += STEPS_PER_ROOM * length
    if (cost >= limit) return
    this.cost = cost
    tree.open(room, other)
    this.takeDraft(length, leaves, cut, rejoins)
  }

  /** The old stretch is cut in two, and hangs from the forks at its ends. */
  private takeDraft(length: number, leaves: number, cut: number, rejoins: number): void {
    const { tree, draft } = this
    const { route, places, parents } = tree
    tree.shut(route[cut], route[cut + 1])
    for (let at = leaves + 1; at < rejoins; at++) {
      places[route[at]] = OFF_ROUTE
      parents[route[at]] = route[at <= cut ? at - 1 : at + 1]
    }
    for (let at = leaves; at < length; at++) places[draft[at]] = at
    tree.route = draft.subarray(0, length)
    this.draft = this.kept
    this.kept = draft
  }

  /** Writes the way from a room to the route, both included, and returns its length. */
  private climb(room: number, way: Int32Array): number {
    const { places, parents } = this.tree
    let length = 0
    for (; places[room] === OFF_ROUTE; room = parents[room]) way[length++] = room
    way[length++] = room
    this.steps += length
    return length
  }
}
