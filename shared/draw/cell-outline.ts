import { firstSide, NO_CELL } from '../maze/cell'
import type { Box, Edge, Geometry } from '../maze/geometry'
import { backSide, neighbour, sidesOf, type Grid } from '../maze/grid'
import type { Path } from './pen'

export function traceEdge({ width, height }: Geometry, { to, arc }: Edge, path: Path): void {
  if (arc) path.arc(width / 2, height / 2, arc.radius, arc.fromAngle, arc.toAngle, arc.toAngle < arc.fromAngle)
  else path.lineTo(to.x, to.y)
}

/** As x, y, x, y… */
export function traceLine(line: readonly number[], path: Path): void {
  path.moveTo(line[0], line[1])
  for (let at = 2; at < line.length; at += 2) path.lineTo(line[at], line[at + 1])
}

export function traceRings(rings: readonly number[][], path: Path): void {
  for (const ring of rings) {
    traceLine(ring, path)
    path.closePath()
  }
}

/** A closed outline, clockwise. */
export function traceCell(grid: Grid, cell: number, path: Path): void {
  if (grid.rooms) return traceRings(grid.rooms.outlineOf(cell), path)
  const sides = sidesOf(grid, cell)
  for (let rest = sides; rest; rest &= rest - 1) {
    const edge = grid.geometry.edge(cell, firstSide(rest))
    if (rest === sides) path.moveTo(edge.from.x, edge.from.y)
    traceEdge(grid.geometry, edge, path)
  }
  path.closePath()
}

/** Hears the sides of one outline after another, clockwise around the area and anticlockwise around its holes. */
export interface OutlineWalker {
  side(cell: number, side: number): void
  close(): void
}

const IN_AREA = 0x80

/** Walks around the area that some of a region's cells make up. It is cut off along the cells at the region's edge. */
export function walkOutlines(
  grid: Grid,
  region: Box,
  isInArea: (cell: number) => boolean,
  walker: OutlineWalker,
): void {
  let first = NO_CELL
  let last = NO_CELL
  grid.geometry.forEachCellIn(region, (cell) => {
    if (!isInArea(cell)) return
    if (first === NO_CELL) first = cell
    last = cell
  })
  if (first === NO_CELL) return

  // For each cell from the first to the last: IN_AREA, and a bit for each side that has been walked.
  const state = new Uint8Array(last - first + 1)
  grid.geometry.forEachCellIn(region, (cell) => {
    if (isInArea(cell)) state[cell - first] = IN_AREA
  })
  const isInside = (cell: number): boolean => cell >= first && cell <= last && state[cell - first] !== 0
  const sideAfter = (cell: number, side: number): number => {
    const sides = sidesOf(grid, cell)
    return firstSide(sides & (-2 << side) || sides)
  }

  function walkFrom(cell: number, side: number): void {
    while (!(state[cell - first] & (1 << side))) {
      state[cell - first] |= 1 << side
      walker.side(cell, side)
      // Turn about the corner, through the cells of the area, to the next side that faces out of it.
      side = sideAfter(cell, side)
      for (let next = neighbour(grid, cell, side); isInside(next); next = neighbour(grid, cell, side)) {
        side = sideAfter(next, backSide(grid, cell, side))
        cell = next
      }
    }
    walker.close()
  }

  grid.geometry.forEachCellIn(region, (cell) => {
    if (!isInside(cell)) return
    for (let rest = sidesOf(grid, cell); rest; rest &= rest - 1) {
      const side = firstSide(rest)
      if (!(state[cell - first] & (1 << side)) && !isInside(neighbour(grid, cell, side))) walkFrom(cell, side)
    }
  })
}

/** The outline of many cells as one shape, which fills without seams. */
export function traceArea(grid: Grid, region: Box, isInArea: (cell: number) => boolean, path: Path): void {
  if (grid.rooms) return grid.geometry.forEachCellIn(region, (cell) => isInArea(cell) && traceCell(grid, cell, path))
  let isStarted = false
  walkOutlines(grid, region, isInArea, {
    side(cell, side) {
      const edge = grid.geometry.edge(cell, side)
      if (!isStarted) path.moveTo(edge.from.x, edge.from.y)
      isStarted = true
      traceEdge(grid.geometry, edge, path)
    },
    close() {
      path.closePath()
      isStarted = false
    },
  })
}
