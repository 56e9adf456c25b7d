import { Delaunay } from 'd3-delaunay'
import { Rng } from '../../base/rng'
import { areaOfRing, grown, type Region } from '../../figure/region'
import { distance, type Point } from '../../maze/geometry'
import { boxOf } from '../../maze/rings'
import { evenlyRound, pointsRound, SegmentIndex, segmentsOf } from './segments'
import type { Tile } from './tiles'

/** The rows that follow the floor's edge: how far in each lies. */
const ROWS = [0.5, 1.48, 2.46]
/** Along a row. Cells that are longer than they are wide make walls that zigzag less, and wider doors between rows. */
const SPACING = 1.22
const LEAST_APART = 0.86
const SCATTERED_APART = 0.9
const DARTS_TO_A_UNIT = 9
const RELAXATIONS = 4

/** Points that keep their distance. */
class Sites {
  readonly points: Point[] = []
  private readonly buckets = new Map<number, Point[]>()

  isClear({ x, y }: Point, apart: number): boolean {
    for (let row = Math.floor(y - apart); row <= y + apart; row++) {
      for (let col = Math.floor(x - apart); col <= x + apart; col++)
        if (this.buckets.get(row * 65_536 + col)?.some((other) => distance(other, { x, y }) < apart)) return false
    }
    return true
  }

  add(point: Point): void {
    this.points.push(point)
    this.buckets.getOrInsertComputed(Math.floor(point.y) * 65_536 + Math.floor(point.x), () => []).push(point)
  }
}

/** Voronoi cells: rows that follow the floor's edge, and evenly scattered ones within. */
export function scatteredTiles(floor: Region): Tile[] {
  // The cells follow from the figure and the size alone, so a set of mazes can share them.
  const rng = new Rng(1)
  const sites = new Sites()
  for (const depth of ROWS) {
    for (const ring of grown(floor, -depth, 0.02))
      for (const point of evenlyRound(ring, SPACING)) if (sites.isClear(point, LEAST_APART)) sites.add(point)
  }
  const inRows = sites.points.length
  const { left, top, right, bottom } = boxOf(floor)
  const inner = grown(floor, -0.36, 0.02)
  const edges = inner.length > 0 ? new SegmentIndex(inner.map(pointsRound).flatMap(segmentsOf)) : null
  for (let dart = 0; dart < DARTS_TO_A_UNIT * (right - left) * (bottom - top); dart++) {
    const point = { x: left + (right - left) * rng.fraction(), y: top + (bottom - top) * rng.fraction() }
    if (sites.isClear(point, SCATTERED_APART) && edges?.encloses(point)) sites.add(point)
  }

  const { points } = sites
  const cellsOf = (): Point[][] => {
    const voronoi = Delaunay.from(points.map(({ x, y }): [number, number] => [x, y])).voronoi([
      left - 1,
      top - 1,
      right + 1,
      bottom + 1,
    ])
    return points.map((_, site) => (voronoi.cellPolygon(site) ?? []).slice(1).map(([x, y]) => ({ x, y })))
  }
  if (points.length === 0) return []
  for (let round = 0; round < RELAXATIONS; round++) {
    cellsOf().forEach((corners, site) => {
      const centre = centroidOf(corners)
      // A cell that reaches the floor's edge goes on beyond it, and would draw its site out.
      if (site >= inRows && corners.every((corner) => distance(corner, points[site]) < SPACING)) points[site] = centre
    })
  }
  return cellsOf().map((corners, cell) => ({
    cell,
    centre: points[cell],
    corners: areaOfRing(corners.flatMap(({ x, y }) => [x, y])) > 0 ? corners : corners.toReversed(),
  }))
}

function centroidOf(corners: Point[]): Point {
  let [area, x, y] = [0, 0, 0]
  corners.forEach((from, at) => {
    const to = corners[(at + 1) % corners.length]
    const cross = from.x * to.y - to.x * from.y
    area += cross
    x += (from.x + to.x) * cross
    y += (from.y + to.y) * cross
  })
  return { x: x / (3 * area), y: y / (3 * area) }
}
