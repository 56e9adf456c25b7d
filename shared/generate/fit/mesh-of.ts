import { DisjointSets } from '../../base/disjoint-sets'
import { MOST_SIDES, NO_CELL } from '../../maze/cell'
import { distance, type Point } from '../../maze/geometry'
import { sideToward } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { roundedOff, type Border, type Gate, type Mesh } from '../../maze/mesh'
import { shapeOf, type GridSize } from '../../maze/shapes/list'
import { doorsIn, outlinesOf, type Door, type Outlines } from './borders'
import { cutsIn, type Cut } from './gates'
import type { Ground } from './ground'
import { flat, piecesOf } from './pieces'
import { Rooms, type Room } from './rooms'
import { scatteredTiles } from './scatter'
import { between } from './segments'
import { tilesOf } from './tiles'

/** The rooms that can be joined into one maze, and how. */
interface Plan {
  outlines: Outlines
  kept: Set<Room>
  /** The other parts that are worth a maze. */
  missed: Room[][]
  doors: Door[]
  cuts: Cut[]
}

/** A part of a drawing with fewer rooms than this is left as it is drawn, unless the way to another part leads through it. */
const leastRoomsOfAPart = (rooms: number): number => Math.max(5, 0.025 * rooms)

/** Of making way for gates. */
const MOST_ROUNDS = 3
const LEAST_ROOMS_GATED_TWICE = 50
const GATES_APART = 9
/** With fewer neat places for a start and an end, they may be cut through black, or at a corner. */
const ENOUGH_OPENINGS = 8

export interface Fitted {
  mesh: Mesh
  /** The middles of each large part that no gate leads to. */
  missed: Point[][]
}

/** Lays a grid's cells over the ground, or scatters organic ones. Null where not two rooms fit. */
export function meshOf(ground: Ground, size: GridSize, box: Pick<Mesh, 'width' | 'height'>): Fitted | null {
  const { isScattered } = shapeOf(size)
  if (ground.floor.length === 0) return null
  const tiles = isScattered ? scatteredTiles(ground.floor) : tilesOf(size)
  if (tiles.length < 2) return null
  const rooms = new Rooms(piecesOf(ground.floor, tiles))
  if (rooms.all.length < 2) return null
  const mayJoin = (a: Room, b: Room): boolean => isScattered || sideToward(gridOf(size), cellOf(a), cellOf(b)) >= 0

  let plan = planOf(rooms, ground, mayJoin, true)
  let missed: Room[][] | undefined
  for (let round = 1; ; round++) {
    const { kept, outlines, cuts } = plan
    const blocked = cuts.filter(({ inTheWay }) => inTheWay)
    const stranded = rooms.all.filter((room) => !kept.has(room))
    const bordersKept = (room: Room): boolean => !!outlines.get(room)?.some(({ beyond }) => beyond && kept.has(beyond))
    if (blocked.length === 0) missed ??= plan.missed
    if (blocked.length > 0) for (const { beyond, inTheWay } of blocked) rooms.merge(beyond as Room, inTheWay as Room)
    else if (round <= MOST_ROUNDS + 1 && stranded.some(bordersKept)) rooms.giveUp(stranded)
    else break
    plan = planOf(rooms, ground, mayJoin, round < MOST_ROUNDS)
  }
  if (plan.kept.size < 2) return null
  return {
    mesh: { ...box, ink: ground.ink, ...written(plan, isScattered) },
    missed: (missed ?? []).map((part) => part.map(({ middle }) => middle)),
  }
}

const cellOf = (room: Room): number => room.tile?.cell ?? NO_CELL

function planOf(rooms: Rooms, ground: Ground, mayJoin: (a: Room, b: Room) => boolean, mayMerge: boolean): Plan {
  const outlines = outlinesOf(rooms)
  const all = [...outlines.keys()]
  const numbers = new Map(all.map((room, number) => [room, number]))
  const numberOf = (room?: Room): number => numbers.get(room as Room) as number
  const sides = new Uint8Array(all.length)
  const takesSides = (...pair: (Room | undefined)[]): boolean => {
    const own = pair.flatMap((room) => (room ? numberOf(room) : []))
    if (own.some((room) => sides[room] === MOST_SIDES)) return false
    for (const room of own) sides[room]++
    return true
  }

  const doors = doorsIn(outlines, mayJoin).filter(({ line }) => takesSides(line.room, line.beyond))
  const parts = new DisjointSets(all.length)
  for (const { line } of doors) parts.join(numberOf(line.room), numberOf(line.beyond))
  const partOf = new Map(all.map((room, number) => [room, parts.find(number)]))
  const sizes = new Map(
    Map.groupBy(partOf.values(), (part) => part)
      .entries()
      .map(([part, { length }]) => [part, length]),
  )

  const cuts = cutsIn(outlines, ground, mayJoin).filter(({ inTheWay }) => mayMerge || !inTheWay)
  const ranked = onePerLine(cuts, partOf, sizes)
  let gates = ranked.filter(
    ({ room, beyond }) =>
      parts.find(numberOf(room)) !== parts.find(numberOf(beyond)) &&
      takesSides(room, beyond) &&
      parts.join(numberOf(room), numberOf(beyond)),
  )
  const [largest, ...others] = [...Map.groupBy(all, (room) => parts.find(numberOf(room))).values()].sort(
    (a, b) => b.length - a.length,
  )
  const kept = new Set(largest)
  gates = gates.filter(({ room }) => kept.has(room))

  const least = leastRoomsOfAPart(largest.length)
  const gatesOf = (part: number): Cut[] =>
    gates.filter(({ room, beyond }) => partOf.get(room) === part || partOf.get(beyond as Room) === part)
  for (let leaf; (leaf = sizes.entries().find(([part, size]) => size < least && gatesOf(part).length === 1));) {
    const [gate] = gatesOf(leaf[0])
    gates = gates.filter((other) => other !== gate)
    for (const room of kept) if (partOf.get(room) === leaf[0]) kept.delete(room)
  }
  // With one way in, a large part could only be a single wrong turn, or none.
  for (const cut of ranked) {
    const isLarge = (room?: Room): boolean =>
      kept.has(room as Room) && Number(sizes.get(Number(partOf.get(room as Room)))) >= LEAST_ROOMS_GATED_TWICE
    const isWanted =
      flawsOf(cut) === 0 &&
      isLarge(cut.room) &&
      isLarge(cut.beyond) &&
      partOf.get(cut.room) !== partOf.get(cut.beyond as Room)
    if (
      isWanted &&
      gates.every(({ near }) => distance(near, cut.near) > GATES_APART) &&
      takesSides(cut.room, cut.beyond)
    )
      gates.push(cut)
  }
  const outward = cuts.filter(({ room, beyond }) => !beyond && kept.has(room))
  const neat = outward.filter(({ isMidLine }) => isMidLine)
  const openings = (neat.length >= ENOUGH_OPENINGS ? neat : outward).filter(({ room }) => takesSides(room))
  const missed = others.filter(({ length }) => length >= 2 * leastRoomsOfAPart(all.length))
  return {
    outlines,
    kept,
    missed,
    doors: doors.filter(({ line }) => kept.has(line.room)),
    cuts: [...gates, ...openings],
  }
}

const flawsOf = ({ isMidLine, inTheWay }: Cut): number => (isMidLine ? 0 : 2) + (inTheWay ? 1 : 0)

/** The cuts between parts. Those between large parts come first, and of these the ones farthest from their line's ends. */
function onePerLine(cuts: Cut[], partOf: Map<Room, number>, sizes: Map<number, number>): Cut[] {
  const partsAt = ({ room, beyond }: Cut): number[] => [room, beyond].map((each) => partOf.get(each as Room) as number)
  const smaller = (cut: Cut): number => Math.min(...partsAt(cut).map((part) => sizes.get(part) as number))
  const inner = cuts.filter(({ beyond }) => beyond)
  return [...Map.groupBy(inner, (cut) => partsAt(cut).sort().join()).values()]
    .sort((a, b) => smaller(b[0]) - smaller(a[0]))
    .flatMap((line) => {
      const offCentre = ({ near }: Cut): number => line.reduce((sum, other) => sum + distance(near, other.near) ** 2, 0)
      return line.toSorted((a, b) => flawsOf(a) - flawsOf(b) || offCentre(a) - offCentre(b))
    })
}

function written(
  { outlines, kept, doors, cuts }: Plan,
  isScattered?: boolean,
): Pick<Mesh, 'middles' | 'borders' | 'gates'> {
  // Organic cells are numbered as a page is read.
  const order = (room: Room): number => (isScattered ? Math.round(room.middle.y) * 1e4 + room.middle.x : cellOf(room))
  const rooms = [...kept].sort((a, b) => order(a) - order(b))
  const cells = new Map<Room | undefined, number>(
    rooms.map((room, index) => [room, isScattered ? index : cellOf(room)]),
  )
  const numberOf = (room?: Room): number => cells.get(room) ?? NO_CELL
  const lineOf = (...points: Point[]): number[] => flat(points).map(roundedOff)
  const vias = new Map(doors.map(({ line, via }) => [line, via]))
  const places = new Map(outlines.keys().map((room, place) => [room, place]))

  const borders = rooms.flatMap((room) =>
    (outlines.get(room) ?? []).flatMap((line): Border[] => {
      const { points, beyond } = line
      const border = { cells: [numberOf(room), numberOf(beyond)] as [number, number], line: lineOf(...points) }
      const via = vias.get(line)
      if (via) {
        const isHalfWay = distance(via, between(points[0], points[points.length - 1], 0.5)) < 0.001
        return [{ is: 'door', ...border, ...(!isHalfWay && { via: lineOf(via) as [number, number] }) }]
      }
      if (!beyond) return [{ is: 'shore', ...border }]
      // A line between two rooms is written by the one that looked for its door.
      return kept.has(beyond) && Number(places.get(beyond)) < Number(places.get(room))
        ? []
        : [{ is: 'wall', ...border }]
    }),
  )
  return {
    middles: rooms.map((room) => [numberOf(room), roundedOff(room.middle.x), roundedOff(room.middle.y)]),
    borders,
    gates: cuts.map(({ room, beyond, near, far }) => ({
      cells: [numberOf(room), numberOf(beyond)],
      line: lineOf(near, far) as Gate['line'],
    })),
  }
}
