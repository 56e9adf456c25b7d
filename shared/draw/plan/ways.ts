import { CROSSING_BYTE, NO_CELL, NORTH, SOUTH } from '../../maze/cell'
import { between, distance, shareNearest, type Point } from '../../maze/geometry'
import { northSouthIsOnTop } from '../../maze/graph'
import { GATE_WIDTH, pointAt, type Gate } from '../../maze/mesh'
import { RUN_UP } from '../../maze/mesh-grid'
import { shapeOf } from '../../maze/shapes/list'
import {
  ahead,
  aside,
  bend,
  distanceToLines,
  facing,
  headingAt,
  nearestOnLines,
  pointOnCurve,
  straight,
  sweep,
  turnedBack,
  type Curve,
  type Heading,
} from '../curves'
import { leadsThrough } from '../walls/ink'
import { alongSpan, fenceAt, type Corner, type Fence, type Room } from './net'
import type { Plan } from './plan'

/** Stands for a side, where a way begins or ends in the middle of its room. */
export const MIDDLE = -1

/** A way slides along a wide door to go straighter, but no nearer than this to either end. */
const CLEAR_OF_A_DOORPOST = 0.46
const CLEAR_OF_THE_INK = 0.4
/** From 0, where a way heads for the middle of the next room, to 1, for its far door. That would leave a wide room unused. */
const LOOKING_AHEAD = 0.35
/** A way that passes under stops this far short of the crossing. */
const SHORT_OF_A_BRIDGE = 0.1
/** With this much to either side, a smooth way will do. */
const ENOUGH_BERTH = 0.3
/** With this much, only a clear gain is worth a kink. */
const BEARABLE_BERTH = 0.25
const CLEAR_GAIN = 0.035
const PROBES = [0.1, 0.23, 0.36, 0.5, 0.64, 0.77, 0.9]

export const passesUnder = ({ maze }: Plan, cell: number, side: number): boolean =>
  maze.cells[cell] === CROSSING_BYTE && northSouthIsOnTop(maze, cell) !== (side === NORTH || side === SOUTH)

/** At the edge of the ink. */
function into({ cells, line }: Gate, cell: number): Heading {
  const [near, far] = cells[0] === cell ? [pointAt(line, 0), pointAt(line, 1)] : [pointAt(line, 1), pointAt(line, 0)]
  return headingAt(near, far.x - near.x, far.y - near.y)
}

/** Where a pencil leaves a room, and which way it then goes.  */
export function exitAt(plan: Plan, room: Room, side: number): Heading {
  const { grid, net } = plan
  const { cell } = room
  const gate = grid.rooms?.gateAt(cell, side)
  if (gate) return into(gate, cell)
  const fence = fenceAt(room, side)
  const [first, second] = fence.cells
  let door = doorOf(plan, fence, second === NO_CELL ? undefined : [net.roomAt(first), net.roomAt(second)])
  if (passesUnder(plan, first, fence.sides[0])) door = ahead(door, SHORT_OF_A_BRIDGE)
  if (passesUnder(plan, second, fence.sides[1])) door = ahead(door, -SHORT_OF_A_BRIDGE)
  return first === cell ? door : turnedBack(door)
}

const postsOf = ({ spans }: Fence): [Corner, Corner] => [spans[0].from, spans[spans.length - 1].to]

/** Where a way that comes in by this door makes for: the room's other door, if it has just one. */
function aimBeyond(door: Fence, room: Room): Point {
  const others = room.fences.filter((fence) => fence !== door && fence.isOpen)
  return others.length === 1 ? between(...postsOf(others[0]), 0.5) : room
}

/** Heading out of the fence's first room. */
function doorOf({ maze, isRelaxed }: Plan, fence: Fence, rooms?: [Room, Room]): Heading {
  const { spans, via } = fence
  const [from, to] = postsOf(fence)
  const square = headingAt(between(from, to, 0.5), to.y - from.y, from.x - to.x)
  const isPlain = !via && spans.length === 1
  const isSquared = !isRelaxed && shapeOf(maze).usualSides > 3
  const isInLine =
    shapeOf(maze).usualSides > 4 ||
    !rooms?.some(({ shores }) => shores.length > 0) ||
    fence.cells.some((cell) => maze.cells[cell] === CROSSING_BYTE)
  if (!rooms || (isPlain && isSquared && isInLine))
    return headingAt(alongSpan(spans[0], from, 0.5), square.dx, square.dy)

  const [before, after] = rooms.map((room) =>
    between(room, aimBeyond(fence, room), isSquared || isRelaxed ? LOOKING_AHEAD : 1),
  )
  let point: Point = via ?? square
  if (isPlain && isRelaxed) {
    const least = Math.min(0.5, CLEAR_OF_A_DOORPOST / distance(from, to))
    const straightest = (0.5 + shareNearest(from, to, between(before, after, 0.5))) / 2
    const slid = between(from, to, Math.max(least, Math.min(1 - least, straightest)))
    if (rooms.every(({ shores }) => distanceToLines(shores, slid) > CLEAR_OF_THE_INK)) point = slid
  }
  const arriving = headingAt(point, point.x - before.x, point.y - before.y)
  const leaving = headingAt(point, after.x - point.x, after.y - point.y)
  return headingAt(point, arriving.dx + leaving.dx + square.dx / 2, arriving.dy + leaving.dy + square.dy / 2)
}

/** A smooth line through a room, in at one side and out at another. The ways of two rooms meet without a kink. */
export function wayThrough(plan: Plan, room: Room, inSide: number, outSide: number): Curve[] {
  if (inSide === MIDDLE && outSide === MIDDLE) return [dotAt(room)]
  if (inSide === outSide) return [...wayThrough(plan, room, inSide, MIDDLE), ...wayThrough(plan, room, MIDDLE, outSide)]
  const from = inSide === MIDDLE ? undefined : turnedBack(exitAt(plan, room, inSide))
  const to = outSide === MIDDLE ? undefined : exitAt(plan, room, outSide)
  const middle = { x: room.x, y: room.y }
  const smoothest = [sweep(from ?? facing(middle, to as Heading), to ?? facing(middle, from as Heading))]
  const { rooms } = plan.grid
  if (!rooms && !plan.isRelaxed) return smoothest
  const [gateIn, gateOut] = [inSide, outSide].map((side) => side !== MIDDLE && !!rooms?.gateAt(room.cell, side))
  const gates = [...(from && gateIn ? [from] : []), ...(to && gateOut ? [to] : [])]
  if (berthOf(smoothest, room, gates) >= ENOUGH_BERTH) return smoothest

  // Where ink or a wall juts in, only the straight lines to the middle are known to be clear.
  const first = from && ahead(from, gateIn ? RUN_UP : 0)
  const last = to && ahead(to, gateOut ? -RUN_UP : 0)
  const others = (first && last ? byTheMiddle(first, middle, last) : [[straight(first ?? middle, last ?? middle)]]).map(
    (way) => [
      ...(from && gateIn ? [straight(from, way[0][0])] : []),
      ...way,
      ...(to && gateOut ? [straight(way[way.length - 1][3], to)] : []),
    ],
  )
  const rated = [smoothest, ...others].map((way) => ({ way, berth: Math.min(ENOUGH_BERTH, berthOf(way, room, gates)) }))
  return rated.reduce((best, other) =>
    other.berth > best.berth + (best.berth < BEARABLE_BERTH ? 0 : CLEAR_GAIN) ? other : best,
  ).way
}

/** A line of no length is not drawn. */
export const dotAt = ({ x, y }: Point): Curve => straight({ x, y }, { x: x + 0.01, y })

function byTheMiddle(from: Heading, middle: Point, to: Heading): Curve[][] {
  const through = (point: Point): Curve[] => {
    const heading = headingAt(point, to.x - from.x, to.y - from.y)
    return [sweep(from, heading), sweep(heading, to)]
  }
  const before = headingAt(between(middle, from, 0.3), middle.x - from.x, middle.y - from.y)
  const after = headingAt(between(middle, to, 0.3), to.x - middle.x, to.y - middle.y)
  return [
    [sweep(from, to)],
    through(between(middle, between(from, to, 0.5), 0.3)),
    through(middle),
    [straight(from, before), bend(before, middle, after), straight(after, to)],
  ]
}

function berthOf(way: Curve[], { shores, fences, corners }: Room, gates: Heading[]): number {
  let least = Infinity
  for (const curve of way) {
    for (const share of PROBES) {
      const point = pointOnCurve(curve, share)
      const ink = nearestOnLines(shores, point)
      const gap = gates.find((gate) => distance(gate, ink) < GATE_WIDTH / 2)
      const edges = gap ? [aside(gap, -GATE_WIDTH / 2), aside(gap, GATE_WIDTH / 2)] : [ink]
      for (const edge of edges) least = Math.min(least, distance(point, edge))
      for (const corner of corners) if (corner.walls.length > 0) least = Math.min(least, distance(point, corner))
      for (const { spans } of fences) {
        for (const { from, to, stands } of spans)
          if (stands) least = Math.min(least, distance(point, between(from, to, shareNearest(from, to, point))))
      }
    }
  }
  return least
}

/** What follows a room's way where a gate or an opening comes next: to the middle of the gate, or `beyond` the rim. */
export function wayOnward(plan: Plan, room: Room, side: number, beyond: number): Curve[] {
  const { maze, grid, openSides } = plan
  if (side === MIDDLE) return []
  const isOpening = openSides.get(room.cell) === side
  const gate = grid.rooms?.gateAt(room.cell, side)
  if (!isOpening && !(gate && leadsThrough(maze, gate))) return []
  const exit = exitAt(plan, room, side)
  const depth = gate ? distance(pointAt(gate.line, 0), pointAt(gate.line, 1)) : 0
  return [straight(exit, ahead(exit, isOpening ? depth + beyond : depth / 2))]
}
