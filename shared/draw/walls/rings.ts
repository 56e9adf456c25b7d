import { isOpen, isWalkable, NO_CELL, OUTSIDE } from '../../maze/cell'
import type { Box } from '../../maze/geometry'
import { backSide, neighbour } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import type { Maze } from '../../maze/maze'
import { ANTICLOCKWISE, INWARD, OUTWARD, ringSizes } from '../../maze/shapes/circle'
import { openSidesOf } from '../openings'
import type { Path } from '../pen'

/** Joins the walls of one circle, given clockwise, into arcs. */
class ArcRun {
  private radius = 0
  private fromAngle = 0
  private toAngle = 0

  constructor(
    private readonly middle: number,
    private readonly path: Path,
  ) {}

  add(radius: number, fromAngle: number, toAngle: number): void {
    if (radius !== this.radius || fromAngle !== this.toAngle) {
      this.finish()
      this.radius = radius
      this.fromAngle = fromAngle
    }
    this.toAngle = toAngle
  }

  finish(): void {
    const { middle, radius, fromAngle, toAngle, path } = this
    if (radius === 0) return
    path.moveTo(middle + radius * Math.cos(fromAngle), middle + radius * Math.sin(fromAngle))
    path.arc(middle, middle, radius, fromAngle, toAngle, false)
  }
}

/** Thin walls of a circle. Each cell draws its inner and anticlockwise sides, and the last ring its outer side too. */
export function traceRingWalls(maze: Maze, region: Box, path: Path): void {
  const grid = gridOf(maze)
  const { cells, rows: rings } = maze
  const sizes = ringSizes(rings)
  const openSides = openSidesOf(maze)

  function isWall(cell: number, side: number): boolean {
    const byte = cells[cell]
    if (isOpen(byte, side)) return false
    const next = neighbour(grid, cell, side)
    const beyond = next === NO_CELL ? OUTSIDE : cells[next]
    if (byte === OUTSIDE) return beyond !== OUTSIDE && openSides.get(next) !== backSide(grid, cell, side)
    return beyond === OUTSIDE ? openSides.get(cell) !== side : isWalkable(byte) || beyond !== byte
  }
  const angleAt = (ring: number, index: number): number => 2 * Math.PI * (index / sizes[ring] - 0.25)
  function traceSpoke(angle: number, fromRadius: number, toRadius: number): void {
    const cos = Math.cos(angle)
    const sin = Math.sin(angle)
    path.moveTo(rings + fromRadius * cos, rings + fromRadius * sin)
    path.lineTo(rings + toRadius * cos, rings + toRadius * sin)
  }

  const inner = new ArcRun(rings, path)
  const rim = new ArcRun(rings, path)
  /** By the cell that carries it on: the radius at which a spoke began. */
  const spokes = new Map<number, number>()
  let ring = 0
  let firstOfRing = 0
  grid.geometry.forEachCellIn(region, (cell) => {
    while (cell >= firstOfRing + sizes[ring]) firstOfRing += sizes[ring++]
    if (ring === 0) return
    const before = angleAt(ring, cell - firstOfRing)
    const after = angleAt(ring, cell - firstOfRing + 1)
    if (isWall(cell, INWARD)) inner.add(ring, before, after)
    if (ring === rings - 1 && isWall(cell, OUTWARD)) rim.add(rings, before, after)
    if (!isWall(cell, ANTICLOCKWISE)) return
    const fromRadius = spokes.get(cell) ?? ring
    spokes.delete(cell)
    const outer = neighbour(grid, cell, OUTWARD)
    if (outer !== NO_CELL && isWall(outer, ANTICLOCKWISE)) spokes.set(outer, fromRadius)
    else traceSpoke(before, fromRadius, ring + 1)
  })
  inner.finish()
  rim.finish()
  // What is left runs on beyond the region.
  for (const [cell, fromRadius] of spokes) {
    const [toRadius, index] = grid.positionOf(cell)
    traceSpoke(angleAt(toRadius, index), fromRadius, toRadius)
  }
}
