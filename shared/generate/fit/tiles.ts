import { listSides } from '../../maze/cell'
import { centreOf, type Edge, type Geometry, type Point } from '../../maze/geometry'
import { sidesOf } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { shapeOf, type GridSize } from '../../maze/shapes/list'
import type { Tiling } from '../../maze/shapes/kind'

/** A cell before it is cut. Those beyond the grid are NO_CELL: they hold no room, but give their floor to one beside them. */
export interface Tile {
  cell: number
  centre: Point
  /** Clockwise. */
  corners: Point[]
}

/** The same for a corner that two tiles work out differently: the odd fraction keeps it from rounding two ways. */
export const cornerKey = ({ x, y }: Point): number =>
  Math.floor(x * 4096 + 0.371) * 2 ** 24 + Math.floor(y * 4096 + 0.371)

export function tilesOf(size: GridSize): Tile[] {
  const { tiling } = shapeOf(size)
  if (tiling) return tilesInRows(size, tiling)
  const grid = gridOf(size)
  return Array.from({ length: grid.size }, (_, cell) => ({
    cell,
    centre: centreOf(grid.geometry, cell),
    corners: listSides(sidesOf(grid, cell)).flatMap((side) => cornersOf(grid.geometry, grid.geometry.edge(cell, side))),
  }))
}

/** One more row and two more columns all round, since hexagons and triangles leave notches in their grid's box. */
function tilesInRows(size: GridSize, tiling: Tiling): Tile[] {
  const { cellOf } = gridOf(size)
  const tiles: Tile[] = []
  for (let row = -1; row <= size.rows; row++) {
    for (let col = -2; col < size.cols + 2; col++) {
      tiles.push({
        cell: cellOf(row, col),
        centre: { x: tiling.centreX(row, col), y: tiling.centreY(row, col) },
        corners: tiling.steps(row, col).flatMap((step, side) => (step ? tiling.corner(row, col, side) : [])),
      })
    }
  }
  return tiles
}

const STEPS_OF_AN_ARC = 4

/** Without the last, which is the next side's first. */
function cornersOf({ width, height }: Geometry, { from, arc }: Edge): Point[] {
  if (!arc) return [from]
  return Array.from({ length: STEPS_OF_AN_ARC }, (_, step) => {
    const angle = arc.fromAngle + ((arc.toAngle - arc.fromAngle) * step) / STEPS_OF_AN_ARC
    return { x: width / 2 + arc.radius * Math.cos(angle), y: height / 2 + arc.radius * Math.sin(angle) }
  })
}
