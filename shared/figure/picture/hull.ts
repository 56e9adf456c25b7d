import { polygonArea, polygonHull } from 'd3-polygon'
import type { Blob } from '../../image/blobs'
import { blankLike, ON, type Plane } from '../../image/plane'

/** A convex polygon, anticlockwise on the screen. */
export type Hull = [x: number, y: number][]

export const hullOfPlane = ({ width, height }: Plane): Hull => [
  [0, 0],
  [0, height],
  [width, height],
  [width, 0],
]

export function hullOf(blobs: Blob[], { width }: Plane): Hull {
  const corners = blobs.flatMap(({ runs }) =>
    runs.flatMap(([from, to]): Hull => {
      const [left, top] = [from % width, Math.floor(from / width)]
      return [
        [left, top + 0.5],
        [left + to - from, top + 0.5],
      ]
    }),
  )
  return polygonHull(corners) ?? []
}

export const areaOfHull = (hull: Hull): number => (hull.length < 3 ? 0 : polygonArea(hull))

/** Whether it is close to having four sides, as a sheet or a frame has from any angle. A disc comes to 0.64. */
export function isFourSided(hull: Hull): boolean {
  const corners = [...hull]
  while (corners.length > 4) {
    const losses = corners.map((_, at) => polygonArea([2, 1, 0].map((back) => corners.at(at - back) as Hull[0])))
    corners.splice(losses.indexOf(Math.min(...losses)) - 1, 1)
  }
  return areaOfHull(corners) > 0.86 * areaOfHull(hull)
}

/** How far a four-sided hull is turned from lying square, clockwise, in radians. */
export function tiltOf(hull: Hull): number {
  let [sines, cosines] = [0, 0]
  // At four times their angles, all the sides of a rectangle point the same way.
  for (const { inX, inY } of pointsOn(hull)) {
    sines += Math.sin(4 * Math.atan2(inY, inX))
    cosines += Math.cos(4 * Math.atan2(inY, inX))
  }
  return Math.atan2(sines, cosines) / 4
}

/** A place on a hull's edge, and the way in from there. */
export interface EdgePoint {
  x: number
  y: number
  inX: number
  inY: number
}

/** About a pixel apart. */
export const pointsOn = (hull: Hull): EdgePoint[] =>
  hull.flatMap(([x, y], at) => {
    const [toX, toY] = hull[(at + 1) % hull.length]
    const length = Math.hypot(toX - x, toY - y)
    const [alongX, alongY] = [(toX - x) / length, (toY - y) / length]
    return Array.from({ length: Math.round(length) }, (_, step) => ({
      x: x + alongX * (step + 0.5),
      y: y + alongY * (step + 0.5),
      inX: alongY,
      inY: -alongX,
    }))
  })

/** The index of the pixel that lies so far in from a point, or -1 off the plane. */
export function pixelAt({ width, height }: Plane, { x, y, inX, inY }: EdgePoint, depth: number): number {
  const [col, row] = [Math.floor(x + inX * depth), Math.floor(y + inY * depth)]
  return col >= 0 && col < width && row >= 0 && row < height ? row * width + col : -1
}

/** The pixels that lie at least `inset` inside. */
export function maskOfHull(hull: Hull, like: Plane, inset: number): Plane {
  const mask = blankLike(like)
  for (let row = 0; row < like.height; row++) {
    let [left, right] = [0, like.width]
    hull.forEach(([x, y], at) => {
      const [toX, toY] = hull[(at + 1) % hull.length]
      const needed = inset * Math.hypot(toX - x, toY - y) + (toX - x) * (row + 0.5 - y)
      if (toY > y) left = Math.max(left, x + needed / (toY - y))
      else if (toY < y) right = Math.min(right, x + needed / (toY - y))
      else if (needed > 0) right = 0
    })
    if (right > left) mask.values.fill(ON, row * like.width + Math.round(left), row * like.width + Math.round(right))
  }
  return mask
}
