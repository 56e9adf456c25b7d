import { CROSSING_BYTE, EAST, FOUR_SIDES, isOpen, isWalkable, NORTH, SOUTH, WEST } from '../../maze/cell'
import type { Box } from '../../maze/geometry'
import { northSouthIsOnTop } from '../../maze/graph'
import { gridOf } from '../../maze/grid-of'
import type { Maze } from '../../maze/maze'
import { openSidesOf } from '../openings'
import { square } from '../../maze/shapes/square'
import type { Path } from '../pen'
import { traceTiledWalls } from './tiled'

/*
 *    . | | .      With one wall between two corridors, a corridor that passes under would look like a dead end.
 *   ___| |___     So a maze with crossings is drawn as ribbons, each with two edges of its own, set in from the
 *   ___| |___     cell's sides. Along one cell, an edge has three parts: the way in, the room and the way out.
 *    . | | .
 */
export const RIBBON_INSET = 0.16
/** A line of no length is not drawn. */
const SPECK = 0.02
const PART_STARTS = [0, RIBBON_INSET, 1 - RIBBON_INSET]

/** What lies between the ribbons: the places of ordinary walls, and the corners that no wall touches. */
export function traceWovenGaps(maze: Maze, region: Box, path: Path): void {
  const { cells, cols } = maze
  traceTiledWalls(maze, square.tiling, region, path)
  gridOf(maze).geometry.forEachCellIn(region, (cell) => {
    if (!isOpen(cells[cell], NORTH) || !isOpen(cells[cell], WEST)) return
    if (!isOpen(cells[cell - cols - 1], SOUTH) || !isOpen(cells[cell - cols - 1], EAST)) return
    path.moveTo((cell % cols) - SPECK, Math.floor(cell / cols))
    path.lineTo((cell % cols) + SPECK, Math.floor(cell / cols))
  })
}

export function traceWovenWalls(maze: Maze, region: Box, path: Path): void {
  const { cells, rows, cols } = maze
  const openSides = openSidesOf(maze)
  const span = (from: number, to: number, count: number): [first: number, end: number] => [
    Math.max(0, Math.floor(from)),
    Math.min(count, Math.ceil(to)),
  ]
  const rowSpan = span(region.top, region.bottom, rows)
  const colSpan = span(region.left, region.right, cols)

  /** A bit for each part of the edge along one side. */
  function partsAlong(cell: number, side: number, isLevel: boolean): number {
    if (!isWalkable(cells[cell])) return 0
    const opening = openSides.get(cell)
    const byte = opening === undefined ? cells[cell] : cells[cell] | (1 << opening)
    const isRail = byte === CROSSING_BYTE && northSouthIsOnTop(maze, cell) !== isLevel
    return (
      (isOpen(byte, isLevel ? WEST : NORTH) ? 1 : 0) |
      (isRail || !isOpen(byte, side) ? 2 : 0) |
      (isOpen(byte, isLevel ? EAST : SOUTH) ? 4 : 0)
    )
  }

  for (const side of FOUR_SIDES) {
    const isLevel = side === NORTH || side === SOUTH
    const [firstLine, endLine] = isLevel ? rowSpan : colSpan
    const [first, end] = isLevel ? colSpan : rowSpan
    for (let line = firstLine; line < endLine; line++) {
      const across = line + (side === NORTH || side === WEST ? RIBBON_INSET : 1 - RIBBON_INSET)
      let isDrawing = false
      for (let index = first; index <= end; index++) {
        const parts = index < end ? partsAlong(isLevel ? line * cols + index : index * cols + line, side, isLevel) : 0
        for (let part = 0; part < 3; part++) {
          if (isDrawing === ((parts & (1 << part)) !== 0)) continue
          const along = index + PART_STARTS[part]
          path[isDrawing ? 'lineTo' : 'moveTo'](isLevel ? along : across, isLevel ? across : along)
          isDrawing = !isDrawing
        }
      }
    }
  }
}
