import { Delaunay } from 'd3-delaunay'
import { Rng } from '../../base/rng'
import { areaOfRing, grown, stroked, without, type Region } from '../../figure/region'
import { between, distance, growBox, type Box, type Point } from '../../maze/geometry'
import { boxOf } from '../../maze/rings'
import { edgesOfRegion, evenlyRound } from './segments'
import { cornerKey, type Tile } from './tiles'

const ROW_WIDTH = 0.97
const ROWS = 9
/** Along a row. One of a cell's two neighbours in the next row then shares enough with it for a door. */
const SPACING = 1.24
const LEAST_APART = 0.8
const FILLER_APART = 0.92
/** Far from the edge, rows wind round points instead: this far from it, and from each other. */
const WHORL = { depth: 6.4, apart: 11, radius: 0.55 }
const MOST_SNAP = 0.3
const LEAST_EDGE = 0.34
const ROUGH = 0.02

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

/** Voronoi cells in rows that follow the floor's edge like contour lines, with their corners moved onto those lines. */
export function scatteredTiles(floor: Region): Tile[] {
  // The cells follow from the figure and the size alone, so a set of mazes can share them.
  const rng = new Rng(1)
  const whorls = new Sites()
  scatter(whorls, grown(floor, -WHORL.depth, 0.1), WHORL.apart, rng)
  const eyes = stroked(
    whorls.points.map(({ x, y }) => [x, y, x + 0.01, y]),
    2 * WHORL.radius,
  )

  const sites = new Sites()
  for (const point of whorls.points) sites.add(point)
  const contours = [...eyes]
  for (let row = 0, rest = without(floor, eyes); row < ROWS && rest.length > 0; row++) {
    const middle = grown(rest, -ROW_WIDTH / 2, ROUGH)
    for (const point of middle.flatMap((ring) => evenlyRound(ring, SPACING)))
      if (sites.isClear(point, LEAST_APART)) sites.add(point)
    rest = grown(middle, -ROW_WIDTH / 2, ROUGH)
    contours.push(...rest)
  }
  scatter(sites, grown(floor, -0.36, ROUGH), FILLER_APART, rng)
  return sites.points.length < 2 ? [] : snapped(voronoiTiles(sites.points, growBox(boxOf(floor), 1)), contours)
}

/** Throws darts at a region, and keeps those that land clear of the others. */
function scatter(sites: Sites, region: Region, apart: number, rng: Rng): void {
  if (region.length === 0) return
  const { left, top, right, bottom } = boxOf(region)
  const edges = edgesOfRegion(region)
  for (let darts = 8 * (1 + (right - left) / apart) * (1 + (bottom - top) / apart); darts > 0; darts--) {
    const point = { x: left + (right - left) * rng.fraction(), y: top + (bottom - top) * rng.fraction() }
    if (sites.isClear(point, apart) && edges.encloses(point)) sites.add(point)
  }
}

/** Tiles that meet share the object for that corner. */
function voronoiTiles(points: Point[], { left, top, right, bottom }: Box): Tile[] {
  const voronoi = new Delaunay(Float64Array.from(points.flatMap(({ x, y }) => [x, y]))).voronoi([
    left,
    top,
    right,
    bottom,
  ])
  const corners = new Map<number, Point>()
  return points.map((centre, cell) => {
    const own = (voronoi.cellPolygon(cell) ?? []).map(([x, y]) => corners.getOrInsert(cornerKey({ x, y }), { x, y }))
    const once = [...new Set(own)]
    return { cell, centre, corners: areaOfRing(once.flatMap(({ x, y }) => [x, y])) > 0 ? once : once.reverse() }
  })
}

/** The zigzag between two rows becomes one curve. A corner stays where moving it would fold a tile. */
function snapped(tiles: Tile[], contours: Region): Tile[] {
  const lines = edgesOfRegion(contours)
  const moves = new Map(
    [...new Set(tiles.flatMap(({ corners }) => corners))].map((corner) => [corner, lines.nearest(corner, MOST_SNAP)]),
  )
  // Two walls that all but line up across a row become one.
  const paired = new Set<Point>()
  for (const { corners } of tiles) {
    corners.forEach((from, at) => {
      const to = corners[(at + 1) % corners.length]
      const [a, b] = [moves.get(from) ?? from, moves.get(to) ?? to]
      if (paired.has(from) || paired.has(to) || distance(a, b) > LEAST_EDGE) return
      const middle = between(a, b, 0.5)
      for (const end of [from, to]) moves.set(end, middle)
      paired.add(from).add(to)
    })
  }
  const moved = ({ corners }: Tile): Point[] => corners.map((corner) => moves.get(corner) ?? corner)
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false
    for (const tile of tiles) {
      const { x, y } = tile.centre
      moved(tile).forEach((from, at, corners) => {
        const next = (at + 1) % corners.length
        if (from === corners[next]) return
        if ((from.x - x) * (corners[next].y - y) - (from.y - y) * (corners[next].x - x) > 0.002) return
        for (const end of [at, next]) if (moves.delete(tile.corners[end])) hasChanged = true
      })
    }
  }
  return tiles.map((tile) => ({ ...tile, corners: [...new Set(moved(tile))] }))
}
