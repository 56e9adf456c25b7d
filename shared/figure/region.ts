import { Clipper, EndType, FillRule, JoinType, type Paths64 } from 'clipper2-ts'
import type { Box } from '../maze/geometry'
import { boxOf, isInRing } from '../maze/rings'

export { boxOf, isInRing }

/** A closed curve, as x, y, x, y… */
export type Ring = number[]

/** An area, by the non-zero rule. Those that come from here run clockwise, and their holes anticlockwise. */
export type Region = Ring[]

/** Clipping is exact on whole numbers, so it works in these steps to a unit. */
const STEPS = 1000
/** How far a curve may lie from the true one. */
const TOLERANCE = 0.004

function toPaths(region: Region): Paths64 {
  return region.map((ring) => {
    const path = []
    for (let at = 0; at < ring.length; at += 2)
      path.push({ x: Math.round(ring[at] * STEPS), y: Math.round(ring[at + 1] * STEPS) })
    return path
  })
}

function fromPaths(paths: Paths64): Region {
  return paths.map((path) => {
    const ring: Ring = []
    for (const { x, y } of path) ring.push(x / STEPS + 0, y / STEPS + 0)
    return ring
  })
}

export const united = (...regions: Region[]): Region =>
  fromPaths(Clipper.union(toPaths(regions.flat()), FillRule.NonZero))

export const without = (region: Region, cut: Region): Region =>
  fromPaths(Clipper.difference(toPaths(region), toPaths(cut), FillRule.NonZero))

export const within = (region: Region, bounds: Region): Region =>
  fromPaths(Clipper.intersect(toPaths(region), toPaths(bounds), FillRule.NonZero))

/** With round corners. It shrinks where `by` is negative. */
export const grown = (region: Region, by: number, tolerance = TOLERANCE): Region =>
  offset(region, by, EndType.Polygon, tolerance)

/** What a round pen covers along these open lines. */
export const stroked = (lines: number[][], width: number): Region => offset(lines, width / 2, EndType.Round, TOLERANCE)

function offset(curves: number[][], by: number, end: EndType, tolerance: number): Region {
  const paths = Clipper.inflatePaths(toPaths(curves), by * STEPS, JoinType.Round, end, 2, tolerance * STEPS)
  return fromPaths(simplify(paths, tolerance))
}

/** Without the points that make less difference than `tolerance`. */
export const simplified = (region: Region, tolerance = TOLERANCE): Region =>
  fromPaths(simplify(toPaths(region), tolerance))

const simplify = (paths: Paths64, tolerance: number): Paths64 =>
  Clipper.simplifyPaths(paths, (tolerance * STEPS) / 2, true).filter(({ length }) => length > 2)

export const scaled = (region: Region, scale: number, right = 0, down = 0): Region =>
  region.map((ring) => ring.map((value, at) => value * scale + (at % 2 ? down : right)))

export const scaledBox = (box: Box, scale: number, right: number, down: number): Box =>
  boxOf(scaled([[box.left, box.top, box.right, box.bottom]], scale, right, down))

/** Negative for a hole. */
export function areaOfRing(ring: Ring): number {
  let twice = 0
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2)
    twice += ring[from] * ring[to + 1] - ring[to] * ring[from + 1]
  return twice / 2
}

export const areaOf = (region: Region): number => region.reduce((sum, ring) => sum + areaOfRing(ring), 0)

export const withoutHoles = (region: Region): Region => united(region.filter((ring) => areaOfRing(ring) > 0))

/** The pieces that do not touch, the largest first: each is its outer ring, then its holes. */
export function partsOf(region: Region): Region[] {
  const rings = region.map((ring) => ({ ring, area: areaOfRing(ring) })).sort((a, b) => b.area - a.area)
  const parts = rings.filter(({ area }) => area > 0).map(({ ring }) => [ring])
  for (const { ring, area } of rings) {
    if (area < 0)
      parts.findLast(([outer]) => areaOfRing(outer) > -area && isInRing(outer, ring[0], ring[1]))?.push(ring)
  }
  return parts
}
