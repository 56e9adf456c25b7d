import Flatbush from 'flatbush'
import { between, distance, shareNearest, type Point } from '../../maze/geometry'

export interface Segment {
  from: Point
  to: Point
}

export interface Hit<Item> {
  segment: Item
  /** How far along the line that was asked about, and along the segment, each from 0 to 1. */
  along: number
  share: number
  /** Whether the line goes over to the segment's right-hand side. */
  goesRight: boolean
}

export function squaredDistanceTo(segment: Segment, x: number, y: number): number {
  const { from, to } = segment
  const share = shareNearest(from, to, { x, y })
  const offX = from.x + share * (to.x - from.x) - x
  const offY = from.y + share * (to.y - from.y) - y
  return offX * offX + offY * offY
}

export function hitOn<Item extends Segment>(segment: Item, from: Point, to: Point): Hit<Item> | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const [ex, ey] = [segment.to.x - segment.from.x, segment.to.y - segment.from.y]
  const [ox, oy] = [segment.from.x - from.x, segment.from.y - from.y]
  const cross = dx * ey - dy * ex
  const [along, share] = [(ox * ey - oy * ex) / cross, (ox * dy - oy * dx) / cross]
  return along >= 0 && along < 1 && share >= 0 && share < 1 ? { segment, along, share, goesRight: cross < 0 } : null
}

/** The least distance between two segments. */
export function gapBetween(a: Segment, b: Segment): number {
  if (hitOn(a, b.from, b.to)) return 0
  return Math.sqrt(
    Math.min(
      squaredDistanceTo(a, b.from.x, b.from.y),
      squaredDistanceTo(a, b.to.x, b.to.y),
      squaredDistanceTo(b, a.from.x, a.from.y),
      squaredDistanceTo(b, a.to.x, a.to.y),
    ),
  )
}

export const segmentsOf = (points: Point[]): Segment[] => points.slice(1).map((to, at) => ({ from: points[at], to }))

/** The first point comes again at the end. */
export const pointsRound = (ring: number[]): Point[] =>
  Array.from({ length: ring.length / 2 + 1 }, (_, at) => ({
    x: ring[(2 * at) % ring.length],
    y: ring[(2 * at + 1) % ring.length],
  }))

/** Points so far apart along a line, the first of them `ahead` from its start. */
export function pointsAlong(points: Point[], spacing: number, ahead = 0): Point[] {
  const spots: Point[] = []
  for (const { from, to } of segmentsOf(points)) {
    const length = distance(from, to)
    for (; ahead < length; ahead += spacing) spots.push(between(from, to, ahead / length))
    ahead -= length
  }
  return spots
}

export const lengthOf = (rings: number[][]): number =>
  rings
    .map(pointsRound)
    .flatMap(segmentsOf)
    .reduce((sum, { from, to }) => sum + distance(from, to), 0)

/** About so far apart, with no odd gap where the ring closes. */
export function evenlyRound(ring: number[], spacing: number): Point[] {
  const whole = lengthOf([ring])
  const even = whole / Math.max(1, Math.round(whole / spacing))
  return pointsAlong(pointsRound(ring), even, even / 2)
}

const NOWHERE: Point = { x: -1e6, y: -1e6 }

/** Finds what a line crosses. */
export class SegmentIndex<Item extends Segment> {
  private readonly index: Flatbush

  constructor(private readonly segments: Item[]) {
    // An index cannot be empty.
    if (segments.length === 0) segments.push({ from: NOWHERE, to: NOWHERE } as Item)
    this.index = new Flatbush(segments.length)
    for (const segment of segments) this.index.add(...boundsOf(segment))
    this.index.finish()
  }

  /** In the order that they are met. */
  hits(from: Point, to: Point): Hit<Item>[] {
    const hits: Hit<Item>[] = []
    for (const at of this.index.search(...boundsOf({ from, to }))) {
      const hit = hitOn(this.segments[at], from, to)
      if (hit) hits.push(hit)
    }
    return hits.sort((a, b) => a.along - b.along)
  }

  nearest({ x, y }: Point, reach: number): Point | undefined {
    let [nearest, least]: [Item | undefined, number] = [undefined, reach * reach]
    for (const at of this.index.search(x - reach, y - reach, x + reach, y + reach)) {
      const away = squaredDistanceTo(this.segments[at], x, y)
      if (away < least) [nearest, least] = [this.segments[at], away]
    }
    return nearest && between(nearest.from, nearest.to, shareNearest(nearest.from, nearest.to, { x, y }))
  }

  /** Where the segments make up closed rings. */
  encloses(point: Point): boolean {
    return this.hits(point, { x: this.index.maxX + 1, y: point.y }).length % 2 === 1
  }
}

export const edgesOfRegion = (region: number[][]): SegmentIndex<Segment> =>
  new SegmentIndex(region.map(pointsRound).flatMap(segmentsOf))

const boundsOf = ({ from, to }: Segment): [number, number, number, number] => [
  Math.min(from.x, to.x),
  Math.min(from.y, to.y),
  Math.max(from.x, to.x),
  Math.max(from.y, to.y),
]
