import { OUTSIDE } from '../maze/cell'
import { growBox, wholeBox, type Box } from '../maze/geometry'
import { gridOf } from '../maze/grid-of'
import { lookFor, type Look } from '../maze/look'
import type { Maze } from '../maze/maze'
import { boxOf } from '../maze/rings'
import { shapeOf } from '../maze/shapes/list'
import { walkOutlines } from './cell-outline'
import { measuresOf } from './draw-maze'
import { joinBoxes } from './join-boxes'
import { markBoxes } from './marks'
import { LEAST_LINE_PT, PT_PER_MM } from './paper'

/** The room that a drawn maze takes, in maze units. */
export interface Footprint {
  /** Holds the walls and the marks, with the walls in the middle from left to right. */
  box: Box
  corridor: number
  /** 0 for blocks. */
  wall: number
}

/** An outline may use only a part of its grid. */
function boxOfCells(maze: Maze): Box {
  const grid = gridOf(maze)
  const whole = wholeBox(grid.geometry)
  if (maze.mesh) return boxOf(maze.mesh.ink)
  if (shapeOf(maze).round || !maze.cells.includes(OUTSIDE)) return whole
  let box: Box | undefined
  walkOutlines(grid, whole, (cell) => maze.cells[cell] !== OUTSIDE, {
    side(cell, side) {
      const { x, y } = grid.geometry.edge(cell, side).from
      const corner = { left: x, top: y, right: x, bottom: y }
      box = joinBoxes(box ?? corner, corner)
    },
    close() {},
  })
  return box ?? whole
}

export function footprintOf(maze: Maze, documentLook: Look): Footprint {
  const look = lookFor(maze, documentLook)
  const { wall, corridor, reach } = measuresOf(maze, look)
  const walls = growBox(boxOfCells(maze), reach)
  const all = markBoxes(maze, look).reduce(joinBoxes, walls)
  const aside = Math.max(walls.left - all.left, all.right - walls.right)
  return {
    box: { ...all, left: walls.left - aside, right: walls.right + aside },
    corridor,
    wall,
  }
}

/** At `scale` points to a maze unit, where a wall may have to be thicker than the look says. */
export const corridorMm = ({ corridor, wall }: Footprint, scale: number): number =>
  (corridor * scale - (wall > 0 ? Math.max(0, LEAST_LINE_PT - wall * scale) : 0)) / PT_PER_MM

/** The least scale that gives a corridor of that width. */
export const scaleForCorridor = ({ corridor, wall }: Footprint, widthMm: number): number =>
  Math.max((widthMm * PT_PER_MM) / corridor, wall > 0 ? (widthMm * PT_PER_MM + LEAST_LINE_PT) / (corridor + wall) : 0)
