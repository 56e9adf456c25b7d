import type { Rng } from '../../base/rng'
import { countSides, NO_CELL } from '../../maze/cell'
import type { Search } from './anneal'
import { Branches, type LongestWay } from './branches'
import { OFF_ROUTE, type RouteTree } from './route-tree'
import type { Tally } from './tally'

/** What the branches should be like. */
export interface BranchTarget {
  /** How far they are from what is wanted, in rooms. */
  costOf(tally: Tally): number
  longestWay: LongestWay
}

const STEPS_PER_TRY = 6
const STEPS_PER_SWAP = 12

/** Moves parts of branches about, by opening a door and shutting another on the loop that this makes. The route stays. */
export class Rehangings implements Search {
  cost: number
  private readonly branches: Branches

  constructor(
    private readonly tree: RouteTree,
    private readonly target: BranchTarget,
    private readonly rng: Rng,
  ) {
    this.branches = new Branches(tree, target.longestWay)
    this.cost = target.costOf(this.branches.tally)
  }

  get steps(): number {
    return this.branches.steps
  }

  tryChange(limit: number): void {
    const { tree, branches, rng } = this
    const { freeRooms, places, parents } = tree
    branches.steps += STEPS_PER_TRY
    const room = freeRooms[rng.below(freeRooms.length)]
    if (places[room] !== OFF_ROUTE) return
    const hook = tree.behindRandomWall(room, rng)
    if (hook === NO_CELL) return
    const top = this.chooseTop(room, hook)
    if (top === NO_CELL) return
    const oldParent = parents[top]
    if (!tree.isDoor(top, oldParent) || this.holds(top, hook)) return
    branches.steps += STEPS_PER_SWAP
    branches.rehang(room, hook, top)
    const cost = this.target.costOf(branches.tally)
    if (cost < limit) this.cost = cost
    else branches.rehang(top, oldParent, room)
  }

  /**
   * Where to cut. A cut in a corridor leaves a new dead end, and at random those would soon make a thicket. So most are made at
   * the next fork, unless the new door does away with a dead end.
   */
  private chooseTop(room: number, hook: number): number {
    const { places, parents, graph } = this.tree
    const { nodes } = graph
    const dice = this.rng.bits()
    const mendsDeadEnd = countSides(nodes[room]) === 1 || countSides(nodes[hook]) === 1
    if (!mendsDeadEnd && places[hook] === OFF_ROUTE && (dice & 0x300) !== 0) return NO_CELL
    const cutsAnywhere = mendsDeadEnd ? dice & 3 : (dice & 7) === 0
    let top = room
    let climbs = cutsAnywhere ? Math.clz32(dice) * Math.clz32(dice) : Infinity
    for (; climbs > 0 && places[parents[top]] === OFF_ROUTE && countSides(nodes[parents[top]]) === 2; climbs--) {
      top = parents[top]
      this.branches.steps++
    }
    return top
  }

  /** Whether `room` hangs from `top`. */
  private holds(top: number, room: number): boolean {
    const { places, parents } = this.tree
    if (!this.branches.inOneWay(top, room)) return false
    for (; room !== top && places[room] === OFF_ROUTE; room = parents[room]) this.branches.steps += 0.25
    return room === top
  }
}
