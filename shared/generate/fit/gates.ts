import { between, distance, type Point } from '../../maze/geometry'
import { GATE_WIDTH } from '../../maze/mesh'
import { RUN_UP } from '../../maze/mesh-grid'
import { berthOf, type Line, type Outlines } from './borders'
import type { Ground } from './ground'
import type { Room } from './rooms'
import { edgesOfRegion, pointsAlong, SegmentIndex, segmentsOf, type Segment } from './segments'

/** A place where the ink can be cut through. With no room `beyond`, it leads out of the figure. */
export interface Cut {
  room: Room
  beyond?: Room
  near: Point
  far: Point
  /** Whether the line runs on to both sides, so that no crumb of it is left. */
  isMidLine?: boolean
  /** A room whose wall meets the ink in the middle of the gap. It must first become a part of the room `beyond`. */
  inTheWay?: Room
}

/** Of a line. What is thicker is a black patch. */
const MOST_DEPTH = 0.95
const MOST_DEPTH_OF_A_PATCH = 5.5
/** The rounded ends of the cut line must still hold the walls that meet it. */
const HALF_WIDTH = GATE_WIDTH / 2 + 0.08
/** How far the ink's edge may stray from straight across a gate. */
const MOST_BEND = 0.19
const STEP = 0.07
const LEAST_BERTH = 0.22
/** The clear paper that an opening faces, for its arrow. */
const OPEN_AIR = 1.1

export const isThin = ({ near, far }: Cut): boolean => distance(near, far) < MOST_DEPTH

interface Shore extends Segment {
  room: Room
}

/** For each room, the best cut to each room across the ink, and to the outside. */
export function cutsIn(outlines: Outlines, { ink, silhouette }: Ground): Cut[] {
  const lines = [...outlines.values()].flat().filter(({ beyond }) => !beyond)
  const shores = new SegmentIndex<Shore>(
    lines.flatMap(({ room, points }) => segmentsOf(points).map((part) => ({ ...part, room }))),
  )
  const [inkEdges, outerEdges] = [ink, silhouette].map(edgesOfRegion)

  /** Looks across the ink from a point just short of it. */
  function crossing(point: Point, way: Point): Cut | null {
    const from = step(point, way, -MOST_BEND)
    const to = step(point, way, MOST_DEPTH_OF_A_PATCH + OPEN_AIR)
    const [enters, leaves, entersAgain] = inkEdges.hits(from, to)
    if (!leaves || !enters.goesRight) return null
    const [near, far] = [between(from, to, enters.along), between(from, to, leaves.along)]
    if (distance(near, point) > MOST_BEND || distance(near, far) > MOST_DEPTH_OF_A_PATCH) return null
    const [own, other] = shores.hits(from, step(far, way, 0.01))
    if (!own) return null
    const isHemmedIn = entersAgain && distance(far, between(from, to, entersAgain.along)) < OPEN_AIR
    if (!other && (isHemmedIn || outerEdges.encloses(step(far, way, OPEN_AIR)))) return null
    return { room: own.segment.room, beyond: other?.segment.room, near, far }
  }

  function cutBetween(left: Point, right: Point): Cut | null {
    const width = distance(left, right)
    const along = { x: (right.x - left.x) / width, y: (right.y - left.y) / width }
    const way = { x: along.y, y: -along.x }
    const cut = crossing(between(left, right, 0.5), way)
    if (!cut) return null
    const { room, beyond, near, far } = cut
    if (beyond === room || !isReached(room, step(near, way, -RUN_UP))) return null
    const edges = [-HALF_WIDTH, HALF_WIDTH].flatMap((aside) => crossing(step(near, along, aside), way) ?? [])
    if (edges.length < 2 || edges.some((edge) => edge.room !== room || !edge.beyond !== !beyond)) return null

    const depths = edges.map((edge) => (edge.far.x - near.x) * way.x + (edge.far.y - near.y) * way.y)
    const isEven = depths.every((depth) => Math.abs(depth - distance(near, far)) < MOST_BEND)
    if (!isEven && Math.abs(depths[0] - depths[1]) > 2 * MOST_BEND) return null
    const isFlanked = (aside: number): boolean => {
      const beside = step(near, along, aside)
      return inkEdges.hits(step(beside, way, 0.3), step(beside, way, distance(near, far) - 0.3)).length === 0
    }
    // Through a patch, black must be left on both sides, or the cut would open what lies beside it.
    if (distance(near, far) > 0.65 && ![-0.7, -0.52, 0.52, 0.7].every(isFlanked)) return null
    const runsOn = (aside: number): boolean => {
      const beside = step(near, along, aside)
      const [enters, leaves, again] = inkEdges.hits(
        step(beside, way, -0.55),
        step(beside, way, distance(near, far) + 0.55),
      )
      return !!leaves && enters.goesRight && !again
    }
    const isMidLine = isEven && isThin(cut) && [-1, -0.7, 0.7, 1].every(runsOn)
    if (!beyond)
      return { ...cut, isMidLine, far: isEven ? far : step(near, way, Math.max(distance(near, far), ...depths)) }

    const [inTheWay, another] = new Set(edges.map((edge) => edge.beyond).filter((other) => other !== beyond))
    if (!isEven || another || inTheWay === room) return null
    return inTheWay || isReached(beyond, step(far, way, RUN_UP)) ? { ...cut, isMidLine, inTheWay } : null
  }

  const isReached = (room: Room, door: Point): boolean =>
    berthOf({ from: room.middle, to: door }, outlines.get(room) ?? []) >= LEAST_BERTH

  const cuts: Cut[] = []
  const known = new Map<Room, Set<Room | undefined>>()
  for (const line of lines) {
    const found = known.getOrInsertComputed(line.room, () => new Set())
    for (const [left, right] of spansOf(line)) {
      const cut = cutBetween(left, right)
      if (cut?.room !== line.room || found.has(cut.beyond) || (cut.beyond && known.get(cut.beyond)?.has(cut.room)))
        continue
      if (!cut.inTheWay) found.add(cut.beyond)
      cuts.push(cut)
      if (!cut.beyond) break
    }
  }
  return cuts
}

const step = (from: Point, way: Point, by: number): Point => ({ x: from.x + way.x * by, y: from.y + way.y * by })

/** Pairs of points a gate's width apart along a line, those nearest its room's middle first. */
function spansOf({ points, room }: Line): [Point, Point][] {
  const spots = pointsAlong(points, STEP)
  const steps = Math.floor((2 * HALF_WIDTH) / STEP)
  const away = ([left, right]: [Point, Point]): number => distance(between(left, right, 0.5), room.middle)
  return spots
    .slice(steps)
    .map((right, at): [Point, Point] => [spots[at], right])
    .filter((span) => distance(...span) > GATE_WIDTH && away(span) < 1.2)
    .sort((a, b) => away(a) - away(b))
}
