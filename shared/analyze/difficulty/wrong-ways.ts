import { IntList } from '../../base/int-list'
import { firstSide, OPEN_SIDES } from '../../maze/cell'
import type { Graph } from '../../maze/graph'
import { passageRow } from '../../maze/grid'
import { deadEndDepths, STANDS } from './dead-ends'
import { GLANCE } from './pencil'

/** A branch off the route that is too deep to see through. */
export interface WrongWay {
  /** The place on the route where it leaves. */
  at: number
  /** Its first room. */
  mouth: number
  /** The rooms that a pencil traces before it gives the branch up: all but those seen to lead nowhere. */
  traced: number
  /** Those that are left when every dead end is crossed out. */
  standing: number
}

/** Walks the wrong ways of a maze, as a person with a pencil meets them. */
export class WrongWays {
  private readonly depths: Uint8Array
  private readonly stack = new IntList()

  constructor(private readonly graph: Graph) {
    this.depths = deadEndDepths(graph)
  }

  /** In the route's order. `passages` holds the open sides of each node, and has no loop. */
  beside(route: Int32Array, passages: Uint8Array): WrongWay[] {
    const { classOf, commonRow, offsets } = this.graph
    const ways: WrongWay[] = []
    let way: WrongWay
    const count = (room: number): void => {
      way.traced++
      if (this.depths[room] === STANDS) way.standing++
    }
    route.forEach((fork, at) => {
      for (let rest = passages[fork] & OPEN_SIDES; rest; rest &= rest - 1) {
        const mouth = fork + offsets[passageRow(commonRow, classOf, fork) + firstSide(rest)]
        if (this.depths[mouth] <= GLANCE || mouth === route[at - 1] || mouth === route[at + 1]) continue
        way = { at, mouth, traced: 0, standing: 0 }
        this.trace(fork, mouth, passages, count)
        // A few rooms that open onto another way to the goal are no trap.
        if (way.standing === 0 || way.traced > GLANCE) ways.push(way)
      }
    })
    return ways
  }

  /** Visits the rooms of one wrong way that a pencil traces, each with the room before it. */
  trace(fork: number, mouth: number, passages: Uint8Array, visit: (room: number, behind: number) => void): void {
    const { stack, depths } = this
    const { classOf, commonRow, offsets } = this.graph
    stack.push(fork)
    for (stack.push(mouth); stack.length > 0;) {
      const room = stack.pop()
      const behind = stack.pop()
      visit(room, behind)
      const row = passageRow(commonRow, classOf, room)
      for (let rest = passages[room] & OPEN_SIDES; rest; rest &= rest - 1) {
        const next = room + offsets[row + firstSide(rest)]
        if (next === behind || depths[next] <= GLANCE) continue
        stack.push(room)
        stack.push(next)
      }
    }
  }
}
