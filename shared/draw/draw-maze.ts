import type { Box } from '../maze/geometry'
import { hasCrossings } from '../maze/graph'
import type { Look } from '../maze/look'
import type { Maze } from '../maze/maze'
import type { Pen } from './pen'
import { RELAXING_REACH } from './plan/relax'
import { lines } from './styles/lines'
import { styleOf } from './styles/list'
import type { Measures } from './styles/style'

/*
 * Each draws all that shows in `region`, and a little around it, so a caller that redraws a part must clip.
 * Finding `isWoven` reads the whole maze: one who draws many small regions should pass it.
 */

export function drawFloor(maze: Maze, region: Box, pen: Pen, look: Look, isWoven = hasCrossings(maze)): void {
  const drawing = { maze, region, pen, look, isWoven }
  styleOf(drawing).drawFloor(drawing)
}

export function drawWalls(maze: Maze, region: Box, pen: Pen, look: Look, isWoven = hasCrossings(maze)): void {
  const drawing = { maze, region, pen, look, isWoven }
  styleOf(drawing).drawWalls(drawing)
}

/** `route` lists cells, each beside the last. At a start or end on the rim it runs on to the opening. */
export function drawRoute(
  maze: Maze,
  route: Int32Array,
  region: Box,
  pen: Pen,
  look: Look,
  isWoven = hasCrossings(maze),
): void {
  const drawing = { maze, region, pen, look, isWoven }
  styleOf(drawing).drawAnswer(drawing, route)
}

export function measuresOf(maze: Maze, look: Look, isWoven = hasCrossings(maze)): Measures {
  const subject = { maze, look, isWoven }
  return styleOf(subject).measure(subject)
}

/** Whether `drawWalls` paints the corridors too, so that what lies in them must come after it. */
export function coversFloor(maze: Maze, look: Look, isWoven = hasCrossings(maze)): boolean {
  const subject = { maze, look, isWoven }
  return styleOf(subject).coversFloor(subject)
}

/** Whether a plan is made, which costs several times what the walls of a plain grid do, and lets a change show farther off. */
export const isPlanned = (maze: Maze, look: Look): boolean =>
  !!maze.mesh || styleOf({ maze, look, isWoven: false }) !== lines

/** How far from a cell's centre a change to it can show, in maze units. */
export const changeReach = (maze: Maze, look: Look): number => (isPlanned(maze, look) ? RELAXING_REACH : 2.5)
