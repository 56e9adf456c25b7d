import { firstSide, NO_CELL, OUTSIDE } from '../maze/cell'
import { distance, edgeMiddle, type Point } from '../maze/geometry'
import { neighbour, sidesOf, type Grid, type Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'

/** The gap in the rim beside a start or an end. It is only drawn: no passage leads through it. */
export interface Opening {
  side: number
  middle: Point
  /** Of length 1. */
  outward: Point
}

export function facesOutside(maze: Maze, grid: Grid, cell: number, side: number): boolean {
  const next = neighbour(grid, cell, side)
  return next === NO_CELL || maze.cells[next] === OUTSIDE
}

/** Where the start or end in this room stood among blocks, if it came from blocks. */
export const blockPlaceOf = (maze: Maze, cell: number): Position | undefined =>
  maze.blockPlaces?.find(({ room }) => gridOf(maze).cellOf(...room) === cell)?.place

/** Null for a cell that is not on the rim. It depends on that cell's neighbours alone, so an edit's effect stays near it. */
export function openingAt(maze: Maze, cell: number): Opening | null {
  const grid = gridOf(maze)
  const { geometry } = grid
  let best: Opening | null = null
  let bestMerit = -Infinity
  const doorway = blockPlaceOf(maze, cell)
  for (let rest = sidesOf(grid, cell); rest; rest &= rest - 1) {
    const side = firstSide(rest)
    if (!facesOutside(maze, grid, cell, side)) continue
    const edge = geometry.edge(cell, side)
    const length = distance(edge.from, edge.to)
    const outward = { x: (edge.to.y - edge.from.y) / length, y: (edge.from.x - edge.to.x) / length }
    const middle = edgeMiddle(geometry, edge)
    if (doorway && middle.x === doorway[1] + 0.5 && middle.y === doorway[0] + 0.5) return { side, middle, outward }
    const awayX = (2 * middle.x) / geometry.width - 1
    const awayY = (2 * middle.y) / geometry.height - 1
    // Best is a side that faces away from the middle; in a corner, up or down, where an upright page has room.
    const merit =
      outward.x * awayX + 1.3 * outward.y * awayY + (cell === maze.start ? -0.01 : 0.01) * (outward.x + outward.y)
    if (merit <= bestMerit) continue
    bestMerit = merit
    best = { side, middle, outward }
  }
  return best
}

export const endpointsOf = ({ start, ends }: Maze): number[] => (start === NO_CELL ? ends : [start, ...ends])

/** For each start or end on the rim, the side that is drawn open. */
export function openSidesOf(maze: Maze): Map<number, number> {
  const sides = new Map<number, number>()
  for (const cell of endpointsOf(maze)) {
    const opening = openingAt(maze, cell)
    if (opening) sides.set(cell, opening.side)
  }
  return sides
}
