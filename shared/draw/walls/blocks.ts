import { EAST, firstSide, isFloor, NORTH, SOLID, SOUTH, WEST } from '../../maze/cell'
import type { Box, Point } from '../../maze/geometry'
import { sidesOf } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import type { Maze } from '../../maze/maze'
import { square, SQUARE_STEPS } from '../../maze/shapes/square'
import { walkOutlines } from '../cell-outline'
import { facesOutside, openSidesOf } from '../openings'
import type { Path } from '../pen'

/** A frame lies inside its cells, and must leave room for the route. */
const WIDEST_FRAME = 0.25
const QUARTER_TURN = Math.PI / 2

/** Blocks that touch are one shape, so there are no seams, and a cutting machine goes round each wall once. */
export function traceBlocks(
  maze: Maze,
  region: Box,
  { radius, frame }: { radius: number; frame: number },
  path: Path,
): void {
  const { cells, rows, cols } = maze
  let isStarted = false
  function traceTo(x: number, y: number): void {
    if (isStarted) path.lineTo(x, y)
    else path.moveTo(x, y)
    isStarted = true
  }

  /** Rounding would open a gap where two blocks meet at a corner only, or where a block meets the frame. */
  function staysSharp({ x, y }: Point): boolean {
    const around = [-cols - 1, -cols, 0, -1].map((offset, index) => {
      const isOnGrid = (index < 2 ? y > 0 : y < rows) && (index % 3 === 0 ? x > 0 : x < cols)
      return isOnGrid ? cells[y * cols + x + offset] : null
    })
    const floors = around.filter((byte) => byte !== null && isFloor(byte)).length
    const solids = around.filter((byte) => byte === SOLID).length
    return solids === 2 || (floors > 0 && floors + solids < 4)
  }

  /** The corner at which the outline turns from one side onto `side` of `cell`. */
  function traceCorner(cell: number, side: number, sideBefore: number): void {
    const corner = square.tiling.corner(Math.floor(cell / cols), cell % cols, side)
    if (radius === 0 || staysSharp(corner)) return traceTo(corner.x, corner.y)
    // An outline runs along a side in the direction that the next side faces.
    const [inY, inX] = SQUARE_STEPS[(sideBefore + 1) % 4]
    const [outY, outX] = SQUARE_STEPS[(side + 1) % 4]
    const x = corner.x - inX * radius
    const y = corner.y - inY * radius
    const turnsLeft = side !== (sideBefore + 1) % 4
    const angle = Math.atan2(-outY, -outX)
    traceTo(x, y)
    const turned = angle + (turnsLeft ? -QUARTER_TURN : QUARTER_TURN)
    path.arc(x + outX * radius, y + outY * radius, radius, angle, turned, turnsLeft)
  }

  let firstCell = 0
  let sideAtFirst = -1
  let lastSide = -1
  walkOutlines(gridOf(maze), region, (cell) => cells[cell] === SOLID, {
    side(cell, side) {
      if (lastSide < 0) {
        firstCell = cell
        sideAtFirst = side
      } else if (side !== lastSide) traceCorner(cell, side, lastSide)
      lastSide = side
    },
    close() {
      if (sideAtFirst !== lastSide) traceCorner(firstCell, sideAtFirst, lastSide)
      path.closePath()
      isStarted = false
      lastSide = -1
    },
  })
  traceFrame(maze, region, Math.min(frame, WIDEST_FRAME), path)
}

/** Floor that reaches the rim is closed by a thin line, flush with the blocks beside it. */
function traceFrame(maze: Maze, region: Box, width: number, path: Path): void {
  const grid = gridOf(maze)
  const { cells, cols } = maze
  const openSides = openSidesOf(maze)
  grid.geometry.forEachCellIn(region, (cell) => {
    if (!isFloor(cells[cell])) return
    for (let rest = sidesOf(grid, cell) & ~cells[cell]; rest; rest &= rest - 1) {
      const side = firstSide(rest)
      if (!facesOutside(maze, grid, cell, side) || openSides.get(cell) === side) continue
      const x = (cell % cols) + (side === EAST ? 1 - width : 0)
      const y = Math.floor(cell / cols) + (side === SOUTH ? 1 - width : 0)
      path.rect(x, y, side === EAST || side === WEST ? width : 1, side === NORTH || side === SOUTH ? width : 1)
    }
  })
}
