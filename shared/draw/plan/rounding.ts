import { OUTSIDE } from '../../maze/cell'
import type { Box } from '../../maze/geometry'
import { walkOutlines } from '../cell-outline'
import { bend, sweep, traceCurve, turnedBack, type Curve, type Heading } from '../curves'
import type { Path } from '../pen'
import { alongSpan, fenceAt, isOnShore, lengthOf, otherEnd, type Corner, type Span } from './net'
import { isTurn, type Chain, type Plan } from './plan'

/** How far from a corner its rounding begins, at the most. It never takes more than half a span. */
export interface Rounding {
  turn: number
  junction: number
}

export const SHARP: Rounding = { turn: 0, junction: 0 }
export const FLOWING: Rounding = { turn: 0.9, junction: 0.32 }

const isJunction = (corner: Corner): boolean => corner.walls.length > 2 && !isOnShore(corner)

/** Where a span leaves its corner's rounding. */
function leaving(span: Span, corner: Corner, { turn, junction }: Rounding): Heading {
  const reach = isTurn(corner) ? turn : isJunction(corner) ? junction : 0
  return alongSpan(span, corner, Math.min(0.5, reach / lengthOf(span)))
}

const roundCorner = (from: Span, corner: Corner, to: Span, rounding: Rounding): Curve =>
  bend(turnedBack(leaving(from, corner, rounding)), corner, leaving(to, corner, rounding))

/** From the current point, where the span leaves `corner`. */
function traceSpan(span: Span, corner: Corner, next: Span | undefined, rounding: Rounding, path: Path): void {
  const far = otherEnd(span, corner)
  const from = leaving(span, corner, rounding)
  const to = turnedBack(leaving(span, far, rounding))
  if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 1e-6) traceCurve(sweep(from, to), path)
  if (next && rounding.turn > 0) traceCurve(bend(to, far, leaving(next, far, rounding)), path)
}

/** It stops short of a junction, where `traceJunctions` takes over. */
export function traceChain({ corners, spans }: Chain, rounding: Rounding, path: Path): void {
  const { x, y } = leaving(spans[0], corners[0], rounding)
  path.moveTo(x, y)
  spans.forEach((span, at) => {
    const far = corners[at + 1]
    const next = isTurn(far) ? far.walls[far.walls[0] === span ? 1 : 0] : undefined
    traceSpan(span, corners[at], next, rounding, path)
  })
}

/** A web between the walls of each junction, to be filled and outlined. */
export function traceJunctions({ corners }: Plan, rounding: Rounding, path: Path): void {
  for (const corner of corners) {
    if (!isJunction(corner)) continue
    const angleOf = (span: Span): number => {
      const far = otherEnd(span, corner)
      return Math.atan2(far.y - corner.y, far.x - corner.x)
    }
    const walls = corner.walls.toSorted((a, b) => angleOf(a) - angleOf(b))
    walls.forEach((wall, at) => {
      const curve = roundCorner(wall, corner, walls[(at + 1) % walls.length], rounding)
      if (at === 0) path.moveTo(curve[0].x, curve[0].y)
      traceCurve(curve, path)
    })
  }
}

/** The floor of a maze with no mesh, out to where its rounded rim runs. `box` lies within the plan. */
export function traceRoundedFloor({ maze, grid, net }: Plan, box: Box, rounding: Rounding, path: Path): void {
  let steps: { span: Span; corner: Corner }[] = []
  walkOutlines(grid, box, (cell) => maze.cells[cell] !== OUTSIDE, {
    side(cell, side) {
      const { cells, spans } = fenceAt(net.roomAt(cell), side)
      steps.push({ span: spans[0], corner: cells[0] === cell ? spans[0].from : spans[0].to })
    },
    close() {
      const { x, y } = leaving(steps[0].span, steps[0].corner, rounding)
      path.moveTo(x, y)
      steps.forEach(({ span, corner }, at) =>
        traceSpan(span, corner, steps[(at + 1) % steps.length].span, rounding, path),
      )
      path.closePath()
      steps = []
    },
  })
}
