import { OUTSIDE, SOLID } from '../../maze/cell'
import { growBox } from '../../maze/geometry'
import { gridOf } from '../../maze/grid-of'
import { blend, greyOf, type Look } from '../../maze/look'
import { shapeOf } from '../../maze/shapes/list'
import { traceArea, traceRings } from '../cell-outline'
import { traceCurves } from '../curves'
import { answerIn } from '../plan/answer'
import { planOf, type Plan } from '../plan/plan'
import { traceRoundedFloor } from '../plan/rounding'
import { gapsInside, inkIn, loosePartsOf } from '../walls/ink'
import type { Drawing, Subject } from './style'

// What more than one style draws.

/** Lines are cut off this far outside a region, where their ends cannot show in it. */
export const OVERSCAN = 1

/** Greys that are closer than this look alike from a black and white printer. */
const LEAST_GREY_DIFFERENCE = 0.25

/** A line in the walls' own grey would pass for one of them, so it becomes a row of dots. */
export const isDotted = (look: Look): boolean =>
  Math.abs(greyOf(look.routeColour) - greyOf(look.wallColour)) < LEAST_GREY_DIFFERENCE

/** Of the ground between corridors that have edges of their own. Unshaded, it looks like one more corridor. */
export const shadeOf = (look: Look): string => blend(look.floorColour, look.wallColour, 0.18)

/** Cells with doors this narrow have walls that zigzag. */
const zigzags = ({ maze }: Subject): boolean => shapeOf(maze).doorWidth < 0.6

export const flowingPlan = (drawing: Drawing): Plan => planOf(drawing.maze, drawing.region, zigzags(drawing))

export function fillCells({ maze, region, pen }: Drawing, colour: string, isIn: (byte: number) => boolean): void {
  pen.fill(colour, (path) => traceArea(gridOf(maze), growBox(region, OVERSCAN), (cell) => isIn(maze.cells[cell]), path))
}

export const fillSolids = (drawing: Drawing): void =>
  fillCells(drawing, drawing.look.wallColour, (byte) => byte === SOLID)

export function fillFloor(drawing: Drawing, colour: string): void {
  const { maze, pen } = drawing
  fillCells(drawing, colour, (byte) => byte !== OUTSIDE)
  const { mesh } = maze
  if (mesh) pen.fill(colour, (path) => traceRings([...gapsInside(maze), ...loosePartsOf(mesh)], path))
}

export function fillRoundedFloor(drawing: Drawing, colour: string, plan?: Plan): void {
  const { maze, region, pen } = drawing
  if (maze.mesh || maze.style === 'blocks') return fillFloor(drawing, colour)
  pen.fill(colour, (path) => traceRoundedFloor(plan ?? flowingPlan(drawing), growBox(region, OVERSCAN), path))
}

export function drawInk({ maze, region, pen, look }: Drawing): void {
  if (maze.mesh) pen.fill(look.wallColour, (path) => traceRings(inkIn(maze, growBox(region, OVERSCAN)), path))
}

export function drawSmoothAnswer({ pen, look }: Drawing, plan: Plan, route: Int32Array, width: number): void {
  pen.stroke({ colour: look.routeColour, width, round: true }, (path) =>
    traceCurves(answerIn(plan, route, isDotted(look)), path),
  )
}
