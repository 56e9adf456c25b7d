import { drawMarks } from '@shared/draw/marks'
import type { Pen } from '@shared/draw/pen'
import { NO_CELL } from '@shared/maze/cell'
import { centreOf, type Point } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { WHITE } from '@shared/maze/look'
import type { Scene } from './scene'

/** Screen pixels to a cell. Below this the real marks are too small to find, and pins stand in. */
export const LEAST_MARKED_PX = 7
const PIN_PX = 5

export function drawDot(pen: Pen, colour: string, { x, y }: Point, radius: number): void {
  pen.fill(colour, (path) => path.arc(x, y, radius, 0, 2 * Math.PI, false))
}

/** `pixel` is the size of a screen pixel in maze units. */
export function paintMarks({ maze, look, isWoven }: Scene, pen: Pen, pixel: number): void {
  if (pixel * LEAST_MARKED_PX <= 1) return drawMarks(maze, pen, look, isWoven)
  const { geometry } = gridOf(maze)
  const drawSquare = (colour: string, { x, y }: Point, half: number): void =>
    pen.fill(colour, (path) => path.rect(x - half, y - half, 2 * half, 2 * half))
  for (const [colour, grown] of [[WHITE, 2] as const, [null, 0] as const]) {
    const radius = (PIN_PX + grown) * pixel
    if (maze.start !== NO_CELL) drawDot(pen, colour ?? look.startColour, centreOf(geometry, maze.start), radius)
    for (const end of maze.ends) drawSquare(colour ?? look.endColour, centreOf(geometry, end), radius)
  }
}
