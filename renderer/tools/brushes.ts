import { firstSide, FLOOR, NO_CELL, OUTSIDE, SOLID } from '@shared/maze/cell'
import { distance, type Point } from '@shared/maze/geometry'
import { neighbour, sidesOf, sideToward, type Grid } from '@shared/maze/grid'
import {
  distanceToCorner,
  distanceToEdge,
  followCells,
  followPoints,
  least,
  nearestPlace,
  type WallPlace,
} from './along'
import type { Brush } from './tool'

/** A corner is left only for one that is this much nearer, so that a wobbly hand still draws a straight wall. */
const STICKINESS = 0.2
/** Nearer to a corner than this, a point does not say which wall is meant. */
const CORNER_REACH = 0.22
const ERASER_REACH = 0.3
/** Nearer than this to its corner, a point cannot be much nearer to another, on any shape. */
const NEAREST_TURN = 0.38

/** Turns cells of one kind into another. */
export const kindBrush =
  (from: (byte: number) => boolean, kind: number): Brush =>
  (edit, start) =>
    followCells(edit.grid, start, (cell) => from(edit.maze.cells[cell]) && edit.setKind(cell, kind))

const paintBlocks = kindBrush((byte) => byte !== OUTSIDE, SOLID)
const eraseBlocks = kindBrush((byte) => byte === SOLID, FLOOR)

interface Spoke extends WallPlace {
  to: Point
}

/** The places for a wall that meet at one end of this one. It turns about that `corner`, cell by cell. */
function spokesAt(grid: Grid, { cell, side }: WallPlace, corner: Point): Spoke[] {
  const spokes: Spoke[] = []
  const cells = [cell]
  const next = neighbour(grid, cell, side)
  if (next !== NO_CELL) cells.push(next)
  for (let at = 0; at < cells.length; at++) {
    for (let rest = sidesOf(grid, cells[at]); rest; rest &= rest - 1) {
      const edge = grid.geometry.edge(cells[at], firstSide(rest))
      const to = distance(edge.from, corner) < 0.01 ? edge.to : distance(edge.to, corner) < 0.01 ? edge.from : null
      if (!to) continue
      const other = neighbour(grid, cells[at], firstSide(rest))
      const seenAt = cells.indexOf(other)
      if (seenAt < 0 && other !== NO_CELL) cells.push(other)
      // A wall between two cells is listed by the first of them.
      if (seenAt < 0 || seenAt > at) spokes.push({ cell: cells[at], side: firstSide(rest), edge, to })
    }
  }
  return spokes
}

/** The wall follows the pointer from corner to corner, so it has no gaps and no stubs. A click sets the nearest wall. */
const paintThinWalls: Brush = (edit, start) => {
  const { grid, maze } = edit
  let corner: Point | null = null
  let spokes: Spoke[] = []
  /** The wall under a press near a corner. It goes again if the stroke sets off in another direction. */
  let guess: WallPlace | null = null

  const moveTo = (place: WallPlace, next: Point): void => {
    corner = next
    spokes = spokesAt(grid, place, next)
  }
  return followPoints(start, (point) => {
    if (!corner) {
      const place = nearestPlace(grid, point)
      if (!place) return
      const before = maze.cells[place.cell]
      edit.setWall(place.cell, place.side, true)
      const isClear =
        distanceToCorner(point, place.edge) > CORNER_REACH && distanceToEdge(grid, point, place.edge) < ERASER_REACH
      if (!isClear && maze.cells[place.cell] !== before) guess = place
      return moveTo(
        place,
        least([place.edge.from, place.edge.to], (end) => distance(end, point)),
      )
    }
    if (distance(corner, point) < NEAREST_TURN) return
    const spoke = least(spokes, ({ to }) => distance(to, point))
    if (distance(spoke.to, point) > distance(corner, point) - STICKINESS) return
    if (guess) edit.setWall(guess.cell, guess.side, false)
    guess = null
    edit.setWall(spoke.cell, spoke.side, true)
    moveTo(spoke, spoke.to)
  })
}

/** Takes the walls that the pointer crosses or runs along, and leaves those that only meet them. */
const eraseThinWalls: Brush = (edit, start) => {
  const { grid, maze } = edit
  return followPoints(start, (point) => {
    const cell = grid.geometry.cellAt(point.x, point.y)
    if (cell !== NO_CELL && maze.cells[cell] === SOLID) edit.setKind(cell, FLOOR)
    const place = nearestPlace(grid, point)
    if (!place || distanceToEdge(grid, point, place.edge) > ERASER_REACH) return
    if (distanceToCorner(point, place.edge) <= CORNER_REACH) return
    edit.setWall(place.cell, place.side, false)
    const gate = grid.rooms?.gateAt(place.cell, place.side)?.cells.filter((each) => each !== NO_CELL) ?? []
    for (let at = 1; at < gate.length; at++) edit.setWall(gate[at - 1], sideToward(grid, gate[at - 1], gate[at]), false)
  })
}

export const wallBrush =
  (erases: boolean): Brush =>
  (edit, start) =>
    (edit.maze.style === 'blocks' ? (erases ? eraseBlocks : paintBlocks) : erases ? eraseThinWalls : paintThinWalls)(
      edit,
      start,
    )
