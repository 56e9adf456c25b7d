import { between, distance, type Point } from '../maze/geometry'
import { traceRings } from './cell-outline'
import { pointOnCurve, type Curve } from './curves'
import type { Path } from './pen'

/** One curve follows a smooth warp this far, to a few thousandths of a cell. */
const LONGEST_PIECE = 0.6
/** A shorter piece stays straight. */
const LEAST_CURVED = 0.15

export type Warp = (x: number, y: number) => Point

/** Moves every point of what is traced, so that straight lines bend. */
export function warped(path: Path, warp: Warp): Path {
  let first: Point = { x: 0, y: 0 }
  let at = first
  let pen = first

  function follow(length: number, to: Point, pointAt: (share: number) => Point): void {
    const pieces = Math.ceil(length / LONGEST_PIECE)
    const warpedAt = (piece: number): Point => {
      const { x, y } = pointAt(piece / pieces)
      return warp(x, y)
    }
    for (let piece = 0; piece < pieces; piece++) {
      const a = pen
      const d = (pen = warpedAt(piece + 1))
      if (length < LEAST_CURVED) {
        path.lineTo(d.x, d.y)
        continue
      }
      // The cubic through four evenly spaced points.
      const b = warpedAt(piece + 1 / 3)
      const c = warpedAt(piece + 2 / 3)
      path.bezierCurveTo(
        (-5 * a.x + 18 * b.x - 9 * c.x + 2 * d.x) / 6,
        (-5 * a.y + 18 * b.y - 9 * c.y + 2 * d.y) / 6,
        (2 * a.x - 9 * b.x + 18 * c.x - 5 * d.x) / 6,
        (2 * a.y - 9 * b.y + 18 * c.y - 5 * d.y) / 6,
        d.x,
        d.y,
      )
    }
    at = to
  }

  const warping: Path = {
    moveTo(x, y) {
      first = at = { x, y }
      pen = warp(x, y)
      path.moveTo(pen.x, pen.y)
    },
    lineTo(x, y) {
      const from = at
      const to = { x, y }
      follow(distance(from, to), to, (share) => between(from, to, share))
    },
    bezierCurveTo(x1, y1, x2, y2, x, y) {
      const curve: Curve = [at, { x: x1, y: y1 }, { x: x2, y: y2 }, { x, y }]
      const length = distance(at, curve[1]) + distance(curve[1], curve[2]) + distance(curve[2], curve[3])
      follow(length, curve[3], (share) => pointOnCurve(curve, share))
    },
    arc(x, y, radius, fromAngle, toAngle) {
      const pointAt = (share: number): Point => {
        const angle = fromAngle + share * (toAngle - fromAngle)
        return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }
      }
      follow(radius * Math.abs(toAngle - fromAngle), pointAt(1), pointAt)
    },
    rect(x, y, width, height) {
      traceRings([[x, y, x + width, y, x + width, y + height, x, y + height]], warping)
    },
    closePath() {
      warping.lineTo(first.x, first.y)
      path.closePath()
    },
  }
  return warping
}
