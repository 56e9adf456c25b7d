import { DisjointSets } from '../../base/disjoint-sets'
import { listSides, MOST_SIDES } from '../../maze/cell'
import { distance } from '../../maze/geometry'
import { innerSidesOf, neighbour, sideToward, type Grid } from '../../maze/grid'
import { doorsIn, LEAST_BERTH, type Door, type Outlines } from './borders'
import { cutsIn, isThin, type Cut } from './gates'
import type { Ground } from './ground'
import { cellOf, type Room } from './rooms'

/** A cut that is made. Where its rooms are not neighbours in the grid, it leads `through` cells that the ink left without one. */
export interface Passage extends Cut {
  through: number[]
}

/** The rooms that can be joined into one maze, and how. */
export interface Joining {
  kept: Set<Room>
  doors: Door[]
  passages: Passage[]
  /** Whether a part that is worth a maze is not among them. */
  missesPart: boolean
}

/** A part of a drawing with fewer rooms than this is left as it is drawn, unless the way to another part leads through it. */
const leastRoomsOfAPart = (rooms: number): number => Math.max(5, 0.035 * rooms)
const LEAST_ROOMS_GATED_TWICE = 50
const GATES_APART = 9
const MOST_CELLS_IN_A_GATE = 8
/** With fewer neat places for a start and an end, they may be cut through black, or at a corner. */
const ENOUGH_OPENINGS = 8

/** Without a `grid`, any two rooms may be neighbours. */
export function joiningOf(outlines: Outlines, ground: Ground, grid: Grid | null, mayMerge: boolean): Joining {
  const sides = new Sides([...outlines.keys()], grid)
  const doors = doorsIn(outlines, (a, b) => sides.areNeighbours(a, b), LEAST_BERTH[grid ? 'onGrid' : 'organic']).filter(
    ({ line }) => sides.take(line.room, line.beyond),
  )
  const parts = groupsOf(
    [...outlines.keys()],
    doors.map(({ line }) => line),
  )
  const partOf = new Map<Room | undefined, Room[]>(parts.flatMap((part) => part.map((room) => [room, part])))
  const sizeAt = (room?: Room): number => partOf.get(room)?.length ?? 0
  const cuts = cutsIn(outlines, ground).filter(({ inTheWay }) => mayMerge || !inTheWay)
  const inner = ranked(
    cuts.filter(({ room, beyond }) => beyond && partOf.get(room) !== partOf.get(beyond)),
    partOf,
  )

  const joined = new DisjointSets(parts.length)
  const numberAt = (room?: Room): number => joined.find(parts.indexOf(partOf.get(room) as Room[]))
  let gates = inner.flatMap((cut) => {
    const passage = numberAt(cut.room) !== numberAt(cut.beyond) && sides.passage(cut)
    if (passage) joined.join(numberAt(cut.room), numberAt(cut.beyond))
    return passage || []
  })
  const [largest, ...others] = groupsOf([...outlines.keys()], [...doors.map(({ line }) => line), ...gates])
  const kept = new Set<Room | undefined>(largest)
  gates = gates.filter(({ room }) => kept.has(room))

  const gatesOf = (part: Room[]): Passage[] =>
    gates.filter(({ room, beyond }) => [room, beyond].some((each) => partOf.get(each) === part))
  const isTrifle = (part: Room[]): boolean =>
    part.length < Math.min(leastRoomsOfAPart(largest.length), parts[0].length / 2) && gatesOf(part).length === 1
  for (let part = parts.findLast(isTrifle); part; part = parts.findLast(isTrifle)) {
    const [gate] = gatesOf(part)
    gates = gates.filter((other) => other !== gate)
    for (const room of part) kept.delete(room)
  }

  // With one way in, a large part could only be a single wrong turn, or none.
  for (const cut of inner) {
    const { room, beyond, near } = cut
    const isWanted =
      kept.has(room) && kept.has(beyond) && Math.min(sizeAt(room), sizeAt(beyond)) >= LEAST_ROOMS_GATED_TWICE
    if (!isWanted || flawsOf(cut) > 0 || gates.some((gate) => distance(gate.near, near) < GATES_APART)) continue
    if (sides.areNeighbours(room, beyond as Room) && sides.take(room, beyond)) gates.push({ ...cut, through: [] })
  }

  const outward = cuts.filter(({ room, beyond }) => !beyond && kept.has(room))
  const neat = outward.filter((cut) => cut.isMidLine || (ground.isPlain && isThin(cut)))
  const openings = (neat.length >= ENOUGH_OPENINGS ? neat : outward).flatMap((cut) => sides.passage(cut) ?? [])
  return {
    kept: kept as Set<Room>,
    doors: doors.filter(({ line }) => kept.has(line.room)),
    passages: [...gates, ...openings],
    missesPart: others.some(({ length }) => length >= leastRoomsOfAPart(outlines.size)),
  }
}

/** The rooms that these links join, the most first. */
function groupsOf(rooms: Room[], links: { room: Room; beyond?: Room }[]): Room[][] {
  const numbers = new Map<Room | undefined, number>(rooms.map((room, number) => [room, number]))
  const sets = new DisjointSets(rooms.length)
  for (const { room, beyond } of links) sets.join(Number(numbers.get(room)), Number(numbers.get(beyond)))
  return [...Map.groupBy(rooms, (_, number) => sets.find(number)).values()].sort((a, b) => b.length - a.length)
}

const flawsOf = (cut: Cut): number => (isThin(cut) ? 0 : 4) + (cut.isMidLine ? 0 : 2) + (cut.inTheWay ? 1 : 0)

/** Lines come before black patches, and those between large parts first. On each, the neatest cut nearest its middle leads. */
function ranked(cuts: Cut[], partOf: Map<Room | undefined, Room[]>): Cut[] {
  const partsAt = ({ room, beyond }: Cut): Room[][] => [room, beyond].map((each) => partOf.get(each) as Room[])
  const smaller = (cut: Cut): number => Math.min(...partsAt(cut).map(({ length }) => length))
  return [
    ...Map.groupBy(cuts, (cut) =>
      partsAt(cut)
        .map(([first]) => cellOf(first))
        .sort()
        .join(),
    ).values(),
  ]
    .sort((a, b) => smaller(b[0]) - smaller(a[0]))
    .flatMap((line) => {
      const offCentre = new Map(
        line.map((cut) => [cut, line.reduce((sum, { near }) => sum + distance(near, cut.near) ** 2, 0)]),
      )
      return line.toSorted((a, b) => flawsOf(a) - flawsOf(b) || Number(offCentre.get(a)) - Number(offCentre.get(b)))
    })
    .sort((a, b) => Number(isThin(b)) - Number(isThin(a)))
}

/** Hands out the sides that a cell's byte has, and the cells that have no room. */
class Sides {
  private readonly used = new Map<Room, number>()
  private readonly taken: Set<number>

  constructor(
    rooms: Room[],
    private readonly grid: Grid | null,
  ) {
    this.taken = new Set(rooms.map(cellOf))
  }

  areNeighbours(a: Room, b: Room): boolean {
    return !this.grid || sideToward(this.grid, cellOf(a), cellOf(b)) >= 0
  }

  take(room: Room, beyond?: Room): boolean {
    const rooms = beyond ? [room, beyond] : [room]
    if (rooms.some((each) => this.used.get(each) === MOST_SIDES)) return false
    for (const each of rooms) this.used.set(each, (this.used.get(each) ?? 0) + 1)
    return true
  }

  passage(cut: Cut): Passage | null {
    const through = cut.beyond && this.grid ? this.spareCells(this.grid, cellOf(cut.room), cellOf(cut.beyond)) : []
    if (!through || !this.take(cut.room, cut.beyond)) return null
    for (const cell of through) this.taken.add(cell)
    return { ...cut, through }
  }

  private spareCells(grid: Grid, from: number, to: number): number[] | null {
    const ways = new Map<number, number[]>([[from, []]])
    for (const [cell, way] of ways) {
      if (sideToward(grid, cell, to) >= 0) return way
      for (const next of listSides(innerSidesOf(grid, cell)).map((side) => neighbour(grid, cell, side)))
        if (way.length < MOST_CELLS_IN_A_GATE && !this.taken.has(next)) ways.getOrInsert(next, [...way, next])
    }
    return null
  }
}
