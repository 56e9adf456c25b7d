import { CROSSING_BYTE } from '../maze/cell'
import { growBox, type Box, type Geometry } from '../maze/geometry'
import { northSouthIsOnTop } from '../maze/graph'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import { shapeOf } from '../maze/shapes/list'
import { openingAt } from './openings'
import type { Path } from './pen'

/** More than any step is long. */
const OVERSCAN = 2.5

/** Traces the cells of a route from index `first` to `last`. The current point is the first one's centre. */
type TraceStretch = (first: number, last: number) => void

function straightStretches(maze: Maze, geometry: Geometry, route: Int32Array, path: Path): TraceStretch {
  return (first, last) => {
    let x = geometry.centreX(route[first])
    let y = geometry.centreY(route[first])
    let stepX = 0
    let stepY = 0
    for (let index = first + 1; index <= last; index++) {
      const cell = route[index]
      const nextX = geometry.centreX(cell)
      const nextY = geometry.centreY(cell)
      const turns = Math.abs(nextX - x - stepX) + Math.abs(nextY - y - stepY) > 0.01
      if (turns && index > first + 1) path.lineTo(x, y)
      stepX = nextX - x
      stepY = nextY - y
      x = nextX
      y = nextY
      if (maze.cells[cell] === CROSSING_BYTE && northSouthIsOnTop(maze, cell) === (stepY === 0)) {
        // It stops short of the corridor that passes over, and comes out on the far side.
        path.lineTo(x - 0.58 * stepX, y - 0.58 * stepY)
        path.moveTo(x + 0.58 * stepX, y + 0.58 * stepY)
        if (index === last) return
      }
    }
    path.lineTo(x, y)
  }
}

/** Along the middle of each ring, and across to the next through the middle of the door between them. */
function ringStretches(geometry: Geometry, route: Int32Array, path: Path): TraceStretch {
  const middle = geometry.width / 2
  const polar = (cell: number): [radius: number, angle: number] => {
    const x = geometry.centreX(cell) - middle
    const y = geometry.centreY(cell) - middle
    return [Math.round(2 * Math.hypot(x, y)) / 2, Math.atan2(y, x)]
  }
  return (first, last) => {
    let [radius, angle] = polar(route[first])
    let penAngle = angle
    const nearestTo = (near: number, other: number): number =>
      other - 2 * Math.PI * Math.round((other - near) / (2 * Math.PI))
    const sweepTo = (toAngle: number): void => {
      if (radius > 0 && toAngle !== penAngle) path.arc(middle, middle, radius, penAngle, toAngle, toAngle < penAngle)
      penAngle = toAngle
    }
    for (let index = first + 1; index <= last; index++) {
      const [nextRadius, rawAngle] = polar(route[index])
      const nextAngle = nearestTo(angle, rawAngle)
      if (nextRadius !== radius) {
        // A door is as wide as the outer of its two cells.
        sweepTo(nextRadius > radius ? nextAngle : angle)
        path.lineTo(middle + nextRadius * Math.cos(penAngle), middle + nextRadius * Math.sin(penAngle))
      }
      radius = nextRadius
      angle = nextAngle
    }
    sweepTo(angle)
  }
}

/** From centre to centre of a grid's cells, and on to the openings. */
export function traceStraightRoute(
  maze: Maze,
  route: Int32Array,
  region: Box,
  { width, isDotted }: { width: number; isDotted: boolean },
  path: Path,
): void {
  const { geometry } = gridOf(maze)
  const { left, top, right, bottom } = growBox(region, OVERSCAN)
  /** 0 or less in view. */
  const distanceOutside = (cell: number): number => {
    const x = geometry.centreX(cell)
    const y = geometry.centreY(cell)
    return Math.max(left - x, x - right, top - y, y - bottom)
  }
  const traceStretch = shapeOf(maze).round
    ? ringStretches(geometry, route, path)
    : straightStretches(maze, geometry, route, path)
  const moveToCentre = (cell: number): void => path.moveTo(geometry.centreX(cell), geometry.centreY(cell))
  for (let first = 0; first < route.length; first++) {
    const away = distanceOutside(route[first])
    if (away > 0) {
      // It cannot come into view in fewer steps, so a long route costs a small region little.
      first += Math.floor(away / OVERSCAN)
      continue
    }
    let last = first
    while (!isDotted && last + 1 < route.length && distanceOutside(route[last + 1]) <= 0) last++
    moveToCentre(route[first])
    if (last > first) traceStretch(first, last)
    else path.lineTo(geometry.centreX(route[first]) + 0.01, geometry.centreY(route[first]))
    first = last
  }
  for (const cell of isDotted || route.length < 2 ? [] : [route[0], route[route.length - 1]]) {
    const opening = cell === maze.start || maze.ends.includes(cell) ? openingAt(maze, cell) : null
    if (!opening) continue
    moveToCentre(cell)
    path.lineTo(opening.middle.x - (opening.outward.x * width) / 2, opening.middle.y - (opening.outward.y * width) / 2)
  }
}
