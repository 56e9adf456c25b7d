import { NO_CELL } from '../../maze/cell'
import { distance, type Point } from '../../maze/geometry'
import { boxOf } from '../../maze/rings'
import { flat, type Piece, type Stretch } from './pieces'
import { hitOn, segmentsOf, squaredDistanceTo, type Segment } from './segments'
import type { Tile } from './tiles'

/** Pieces with no wall between them. With a `tile`, they are that cell's room. */
export interface Room {
  pieces: Piece[]
  tile?: Tile
  middle: Point
}

export const cellOf = ({ tile }: Room): number => tile?.cell ?? NO_CELL

/** A room holds a disc of this radius. Anything less is a sliver. */
const LEAST_RADIUS = 0.34
/** With this much clear round it, a middle had better stay in line with its neighbours'. */
const AMPLE_RADIUS = 0.46

/** Each cell's roomiest piece is its room, and every sliver joins the neighbour with which it shares the most. */
export class Rooms {
  private readonly roomOf = new Map<Piece, Room>()
  private readonly taken = new Set<Tile>()
  private readonly shared: Stretch[]

  constructor(pieces: Piece[]) {
    const rated = pieces.map((piece) => {
      const room: Room = { pieces: [piece], middle: piece.tile.centre }
      this.roomOf.set(piece, room)
      return { room, radius: piece.isWhole ? Infinity : this.centre(room) }
    })
    for (const { room, radius } of rated.sort((a, b) => b.radius - a.radius || 0))
      if (radius >= LEAST_RADIUS) this.claim(room)
    this.shared = pieces
      .flatMap(({ stretches, isWhole }) => (isWhole ? [] : stretches.filter(({ twin }) => twin)))
      .map((stretch) => ({ stretch, length: Math.round(1000 * sharedLength(stretch)) }))
      .sort((a, b) => b.length - a.length)
      .map(({ stretch }) => stretch)
    this.joinSlivers(true)
  }

  /** The rooms that have a cell. */
  get all(): Room[] {
    return [...new Set(this.roomOf.values())].filter(({ tile }) => tile)
  }

  of({ piece }: Stretch): Room {
    return this.roomOf.get(piece) as Room
  }

  beyond({ twin }: Stretch): Room | undefined {
    return twin && this.of(twin)
  }

  outlineOf(room: Room): Stretch[] {
    return room.pieces.flatMap(({ stretches }) => stretches.filter((stretch) => this.beyond(stretch) !== room))
  }

  /** These lose their cells, and become nooks of the rooms beside them, if there are any. */
  giveUp(rooms: Room[]): void {
    for (const room of rooms) room.tile = undefined
    this.shared.push(...rooms.flatMap((room) => this.outlineOf(room).filter(({ twin }) => twin)))
    this.joinSlivers(false)
  }

  /** Takes the wall between two rooms away for good, unless either has been given up. */
  merge(room: Room, other: Room): void {
    if (!room.tile || !other.tile || !this.outlineOf(room).some((stretch) => this.beyond(stretch) === other)) return
    other.tile = undefined
    this.absorb(room, other)
    this.centre(room)
  }

  private absorb(room: Room, other: Room): void {
    for (const piece of other.pieces) this.roomOf.set(piece, room)
    room.pieces.push(...other.pieces)
  }

  private joinSlivers(mayClaim: boolean): void {
    const grown = new Set<Room>()
    for (const stretch of this.shared) {
      const pair = [this.of(stretch), this.beyond(stretch) as Room]
      const [room, sliver] = pair[1].tile ? pair.reverse() : pair
      if (room === sliver || sliver.tile) continue
      this.absorb(room, sliver)
      if (room.tile) grown.add(room)
      // A corridor that lies along a line of the grid is two rows of slivers.
      else if (mayClaim && room.pieces.length <= 6 && this.centre(room) >= LEAST_RADIUS) this.claim(room)
    }
    for (const room of grown) this.centre(room)
  }

  private claim(room: Room): void {
    const away = ({ centre }: Tile): number => distance(centre, room.middle)
    const [tile] = room.pieces
      .map((piece) => piece.tile)
      .filter((each) => each.cell !== NO_CELL && !this.taken.has(each))
      .sort((a, b) => away(a) - away(b))
    room.tile = tile
    this.taken.add(tile)
  }

  /** Moves a room's middle to where it is clear, and returns how clear. */
  private centre(room: Room): number {
    const outline = this.outlineOf(room)
    const segments = outline.flatMap(({ points }) => segmentsOf(points))
    const home = (room.tile ?? room.pieces[0].tile).centre
    const box = boxOf(outline.map(({ points }) => flat(points)))
    if (Math.min(box.right - box.left, box.bottom - box.top) < 2 * LEAST_RADIUS) return 0
    let best = { point: room.middle, radius: 0, merit: -Infinity }
    const consider = (x: number, y: number): void => {
      const radius = clearanceOf(segments, x, y)
      const merit = Math.min(radius, AMPLE_RADIUS) - 0.05 * distance({ x, y }, home)
      if (merit > best.merit && isWithin(segments, { x, y })) best = { point: { x, y }, radius, merit }
    }
    consider(home.x, home.y)
    if (best.radius < AMPLE_RADIUS) {
      for (let y = Math.max(box.top, home.y - 1.5) + 0.3; y < Math.min(box.bottom, home.y + 1.5) - 0.2; y += 0.2)
        for (let x = Math.max(box.left, home.x - 1.5) + 0.3; x < Math.min(box.right, home.x + 1.5) - 0.2; x += 0.2)
          consider(x, y)
      for (const step of [0.1, 0.05, 0.025]) {
        const { x, y } = best.point
        for (let way = 0; way < 9; way++) consider(x + step * ((way % 3) - 1), y + step * (Math.floor(way / 3) - 1))
      }
    }
    room.middle = best.point
    return best.radius
  }
}

/** Of all that its two pieces share: an arc is several stretches. */
const sharedLength = ({ piece, twin }: Stretch): number =>
  piece.stretches.reduce(
    (sum, other) => sum + (other.twin?.piece === twin?.piece ? distance(other.points[0], other.points[1]) : 0),
    0,
  )

function clearanceOf(segments: Segment[], x: number, y: number): number {
  let least = Infinity
  for (const segment of segments) least = Math.min(least, squaredDistanceTo(segment, x, y))
  return Math.sqrt(least)
}

/** The ray slants, so that it meets no corner of a grid. */
function isWithin(segments: Segment[], point: Point): boolean {
  const far = { x: point.x + 1000, y: point.y + 317.37 }
  return segments.filter((segment) => hitOn(segment, point, far)).length % 2 === 1
}
