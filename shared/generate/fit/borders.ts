import { between, distance, type Point } from '../../maze/geometry'
import type { Room, Rooms } from './rooms'
import { gapBetween, segmentsOf, type Segment } from './segments'

/** All of one room's outline that runs on unbroken beside one other room, or along the ink. */
export interface Line {
  room: Room
  beyond?: Room
  points: Point[]
}

export interface Door {
  line: Line
  via: Point
  /** The least that a pencil has to either side, on its way from middle to middle. */
  berth: number
}

/** On a grid, just under what a hexagon's door gives. Organic cells have doors to spare. */
export const LEAST_BERTH = { onGrid: 0.28, organic: 0.31 }

export type Outlines = Map<Room, Line[]>

export function outlinesOf(rooms: Rooms): Outlines {
  return new Map(
    rooms.all.map((room) => {
      const lines: Line[] = []
      for (const stretch of rooms.outlineOf(room)) {
        const line: Line = { room, beyond: rooms.beyond(stretch), points: stretch.points }
        const take = (meets: (points: Point[]) => boolean): Point[] => {
          const at = lines.findIndex(({ beyond, points }) => beyond === line.beyond && meets(points))
          return at < 0 ? [] : lines.splice(at, 1)[0].points
        }
        const before = take((points) => points.at(-1) === line.points[0]).slice(0, -1)
        const after = take((points) => points[0] === line.points.at(-1)).slice(1)
        lines.push({ ...line, points: [...before, ...line.points, ...after] })
      }
      return [room, lines]
    }),
  )
}

/** How near a pencil's way comes to some lines. */
export function berthOf(way: Segment, lines: Line[]): number {
  let least = Infinity
  for (const { points } of lines)
    for (let at = 1; at < points.length; at++)
      least = Math.min(least, gapBetween(way, { from: points[at - 1], to: points[at] }))
  return least
}

/** The best door between each two rooms that may have one, the widest first. */
export function doorsIn(outlines: Outlines, mayJoin: (a: Room, b: Room) => boolean, leastBerth: number): Door[] {
  const doors: Door[] = []
  const done = new Set<Room>()
  for (const [room, lines] of outlines) {
    done.add(room)
    for (const [beyond, shared] of Map.groupBy(lines, (line) => line.beyond)) {
      if (!beyond?.tile || done.has(beyond) || !mayJoin(room, beyond)) continue
      const [best] = shared.flatMap((line) => doorsAlong(line, beyond, outlines)).sort((a, b) => b.berth - a.berth)
      if (best && best.berth >= leastBerth) doors.push(best)
    }
  }
  return doors.sort((a, b) => b.berth - a.berth)
}

/** With this much, the middle of a door is the place to pass it. */
const AMPLE_BERTH = 0.36

function doorsAlong(line: Line, beyond: Room, outlines: Outlines): Door[] {
  const { room, points } = line
  const [first, last] = [points[0], points[points.length - 1]]
  const width = distance(first, last)
  if (width < 2 * LEAST_BERTH.onGrid) return []
  const middle = between(first, last, 0.5)
  const isUncut = ({ pieces }: Room): boolean => pieces.length === 1 && pieces[0].isWhole
  if (points.length === 2 && isUncut(room) && isUncut(beyond) && width > 0.99)
    return [{ line, via: middle, berth: width / 2 }]

  const others = [...(outlines.get(room) ?? []), ...(outlines.get(beyond) ?? [])].filter(
    (other) => other !== line && !(other.beyond === room && other.points[0] === last),
  )
  const doorAt = (via: Point): Door => ({
    line,
    via,
    berth: Math.min(...[room, beyond].map(({ middle: from }) => berthOf({ from, to: via }, others))),
  })
  const straight = doorAt(middle)
  if (straight.berth >= AMPLE_BERTH) return [straight]
  const spots = segmentsOf(points).flatMap(({ from, to }) => [0.35, 0.5, 0.65].map((share) => between(from, to, share)))
  return [straight, ...[between(room.middle, beyond.middle, 0.5), ...spots].map(doorAt)]
}
