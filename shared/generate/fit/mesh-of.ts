import { NO_CELL } from '../../maze/cell'
import { between, distance, type Point } from '../../maze/geometry'
import { gridOf } from '../../maze/grid-of'
import { roundedOff, type Border, type Gate, type Mesh } from '../../maze/mesh'
import { shapeOf, type GridSize } from '../../maze/shapes/list'
import { outlinesOf, type Outlines } from './borders'
import type { Ground } from './ground'
import { joiningOf, type Joining } from './joining'
import { flat, piecesOf } from './pieces'
import { cellOf, Rooms, type Room } from './rooms'
import { scatteredTiles } from './scatter'
import { tilesOf } from './tiles'

/** Of making way for gates. */
const MOST_ROUNDS = 3

export type Fitted = Omit<Mesh, 'width' | 'height'> & Pick<Joining, 'missesPart'>

/** Lays a grid's cells over the ground, or scatters organic ones. Null where not two rooms fit. */
export function meshOf(ground: Ground, size: GridSize): Fitted | null {
  const grid = shapeOf(size).isScattered ? null : gridOf(size)
  if (ground.floor.length === 0) return null
  const rooms = new Rooms(piecesOf(ground.floor, grid ? tilesOf(size) : scatteredTiles(ground.floor)))
  if (rooms.all.length < 2) return null

  let missesPart = false
  for (let round = 1, hasGivenUp = false; ; round++) {
    const outlines = outlinesOf(rooms)
    const joining = joiningOf(outlines, ground, grid, round <= MOST_ROUNDS && !hasGivenUp)
    const { kept, passages } = joining
    const blocked = passages.filter(({ inTheWay }) => inTheWay)
    for (const { beyond, inTheWay } of blocked) rooms.merge(beyond as Room, inTheWay as Room)
    if (blocked.length > 0) continue

    missesPart ||= joining.missesPart
    if (kept.size < 2) return null
    const stranded = rooms.all.filter((room) => !kept.has(room))
    const bordersKept = (room: Room): boolean => !!outlines.get(room)?.some(({ beyond }) => beyond && kept.has(beyond))
    if (hasGivenUp || !stranded.some(bordersKept))
      return {
        ink: ground.inkAround([...kept].map(({ middle }) => middle)),
        ...written(outlines, joining, !grid),
        missesPart,
      }
    rooms.giveUp(stranded)
    hasGivenUp = true
  }
}

const lineOf = (...points: Point[]): number[] => flat(points).map(roundedOff)

function written(
  outlines: Outlines,
  { kept, doors, passages }: Joining,
  isScattered: boolean,
): Pick<Mesh, 'middles' | 'borders' | 'gates'> {
  // Organic cells are numbered as a page is read.
  const order = (room: Room): number => (isScattered ? Math.round(room.middle.y) * 1e5 + room.middle.x : cellOf(room))
  const rooms = [...kept].sort((a, b) => order(a) - order(b))
  const cells = new Map<Room | undefined, number>(
    rooms.map((room, index) => [room, isScattered ? index : cellOf(room)]),
  )
  const numberOf = (room?: Room): number => cells.get(room) ?? NO_CELL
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
  const middles = [
    ...rooms.map((room) => [numberOf(room), ...lineOf(room.middle)]),
    ...passages.flatMap(({ near, far, through }) =>
      through.map((cell, index) => [cell, ...lineOf(between(near, far, (index + 1) / (through.length + 1)))]),
    ),
  ]
  const gates = passages.map(({ room, through, beyond, near, far }) => ({
    cells: [numberOf(room), ...through, numberOf(beyond)],
    line: lineOf(near, far) as Gate['line'],
  }))
  return { middles: middles as Mesh['middles'], borders, gates }
}
