import { between, distance, shareNearest, type Point } from '../maze/geometry'
import type { Path } from './pen'

/** A cubic Bézier curve. */
export type Curve = [from: Point, first: Point, second: Point, to: Point]

/** A point, and the way that a line goes through it, of length 1. */
export interface Heading extends Point {
  dx: number
  dy: number
}

export function headingAt({ x, y }: Point, dx: number, dy: number): Heading {
  const length = Math.sqrt(dx * dx + dy * dy) || 1
  return { x, y, dx: dx / length, dy: dy / length }
}

export const ahead = ({ x, y, dx, dy }: Heading, by: number): Heading => ({ x: x + by * dx, y: y + by * dy, dx, dy })
export const turnedBack = ({ x, y, dx, dy }: Heading): Heading => ({ x, y, dx: -dx, dy: -dy })

/** To the right. */
export const aside = ({ x, y, dx, dy }: Heading, by: number): Heading => ({ x: x - by * dy, y: y + by * dx, dx, dy })

export const straight = (from: Point, to: Point): Curve => [
  from,
  between(from, to, 1 / 3),
  between(from, to, 2 / 3),
  to,
]

const cosOfHalfTurn = (from: Heading, to: Heading): number =>
  Math.sqrt(Math.max(0, 1 + from.dx * to.dx + from.dy * to.dy) / 2)

/** An arc of a circle, where the two headings allow one. */
export function sweep(from: Heading, to: Heading): Curve {
  const handle = ((2 / 3) * distance(from, to)) / (1 + cosOfHalfTurn(from, to))
  return [from, ahead(from, handle), ahead(to, -handle), to]
}

/** Rounds off a corner, and stays within the triangle of the three points. */
export function bend(from: Heading, corner: Point, to: Heading): Curve {
  const cos = cosOfHalfTurn(from, to)
  const share = ((4 / 3) * cos) / (1 + cos)
  return [from, ahead(from, share * distance(from, corner)), ahead(to, -share * distance(to, corner)), to]
}

export function pointOnCurve([a, b, c, d]: Curve, t: number): Point {
  const s = 1 - t
  const wa = s * s * s
  const wb = 3 * s * s * t
  const wc = 3 * s * t * t
  const wd = t * t * t
  return { x: wa * a.x + wb * b.x + wc * c.x + wd * d.x, y: wa * a.y + wb * b.y + wc * c.y + wd * d.y }
}

/** The two halves of a curve, each running outward from its middle. */
export function halvesOf([a, b, c, d]: Curve): [Curve, Curve] {
  const [ab, bc, cd] = [between(a, b, 0.5), between(b, c, 0.5), between(c, d, 0.5)]
  const [abc, bcd] = [between(ab, bc, 0.5), between(bc, cd, 0.5)]
  const middle = between(abc, bcd, 0.5)
  return [
    [middle, abc, ab, a],
    [middle, bcd, cd, d],
  ]
}

export function headingOnCurve(curve: Curve, t: number): Heading {
  const [behind, further] = [pointOnCurve(curve, t - 0.01), pointOnCurve(curve, t + 0.01)]
  return headingAt(pointOnCurve(curve, t), further.x - behind.x, further.y - behind.y)
}

/** The heading at `point` of the circle that also has the other heading. */
export function facing(point: Point, other: Heading): Heading {
  const chord = headingAt(point, other.x - point.x, other.y - point.y)
  const along = 2 * (chord.dx * other.dx + chord.dy * other.dy)
  return headingAt(point, along * chord.dx - other.dx, along * chord.dy - other.dy)
}

/** Goes on from the current point, which is the curve's first. */
export function traceCurve([from, first, second, to]: Curve, path: Path): void {
  const strays = ({ x, y }: Point): boolean =>
    Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) > 1e-5
  if (strays(first) || strays(second)) path.bezierCurveTo(first.x, first.y, second.x, second.y, to.x, to.y)
  else path.lineTo(to.x, to.y)
}

/** Lifts the pen only where one curve does not begin at the end of the last. */
export function traceCurves(curves: Curve[], path: Path): void {
  let at: Point | undefined
  for (const curve of curves) {
    if (!at || distance(at, curve[0]) > 1e-6) path.moveTo(curve[0].x, curve[0].y)
    traceCurve(curve, path)
    at = curve[3]
  }
}

/** Each line is x, y, x, y… With none, it is infinitely far. */
export function nearestOnLines(lines: readonly number[][], { x, y }: Point): Point {
  const nearest = { x: Infinity, y: Infinity }
  let least = Infinity
  for (const line of lines) {
    for (let at = 2; at < line.length; at += 2) {
      const from = { x: line[at - 2], y: line[at - 1] }
      const to = { x: line[at], y: line[at + 1] }
      const point = between(from, to, shareNearest(from, to, { x, y }))
      const squared = (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y)
      if (squared >= least) continue
      least = squared
      nearest.x = point.x
      nearest.y = point.y
    }
  }
  return nearest
}

export const distanceToLines = (lines: readonly number[][], point: Point): number =>
  distance(point, nearestOnLines(lines, point))
