import { downhillTo } from '../analyze/difficulty/downhill'
import { InputError } from '../base/input-error'
import { isFloor, NO_CELL } from '../maze/cell'
import { graphOf } from '../maze/graph'
import { hasFloorSpace, type Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import type { Recipe } from '../maze/recipe'
import { shapeOf } from '../maze/shapes/list'
import type { OnRim } from './on-rim'

/** All of a recipe that says where its rooms and ends are. */
export type Siting = Pick<Recipe, 'shape' | 'rows' | 'cols' | 'mask' | 'endpoints' | 'start' | 'end'>

/** A place in the maze's box, as shares of its width and height. */
type Place = [across: number, down: number]

/** Puts the start and end on rooms that have no passage yet. */
export function placeEndpoints(maze: Maze, recipe: Siting, onRim?: OnRim): void {
  const pinnedEnd = recipe.end && pinnedRoom(maze, recipe.end, 'end')
  const pinnedStart = recipe.start && pinnedRoom(maze, recipe.start, 'start')
  if (pinnedStart !== undefined && pinnedStart === pinnedEnd) {
    throw new InputError('The start and the end cannot be in the same room.')
  }
  const [start, end] = usualEndpoints(maze, recipe, onRim)
  maze.start = pinnedStart ?? (start === pinnedEnd ? end : start)
  maze.ends = [pinnedEnd ?? (end === maze.start ? start : end)]
}

function pinnedRoom(maze: Maze, position: Position, name: string): number {
  const room = gridOf(maze).cellOf(...position)
  if (room === NO_CELL || !isFloor(maze.cells[room]) || !hasFloorSpace(gridOf(maze), room)) {
    throw new InputError(`The ${name} is not in a room of this maze: it lies outside its size or its outline.`)
  }
  return room
}

function usualEndpoints(maze: Maze, { endpoints, mask }: Siting, rim?: OnRim): [number, number] {
  const { geometry, size } = gridOf(maze)
  const onRim = rim?.rooms
  const between = (from: Place, to: Place, ends?: number[]): [number, number] => {
    const start = nearestRoom(maze, from, NO_CELL, onRim)
    return [start, nearestRoom(maze, to, start, ends)]
  }
  if (endpoints === 'centre') return between([shapeOf(maze).round ? 0.5 : 0, 0], [0.5, 0.5])
  if (endpoints === 'sides') {
    return geometry.width > geometry.height ? between([0, 0.5], [1, 0.5], onRim) : between([0.5, 0], [0.5, 1], onRim)
  }
  if (rim) return rim.ends()
  return mask || maze.mesh ? between([0, 0], [1, 1]) : [0, size - 1]
}

function nearestRoom(
  maze: Maze,
  [across, down]: Place,
  except: number,
  among: Iterable<number> = maze.cells.keys(),
): number {
  const { geometry } = gridOf(maze)
  let nearest = NO_CELL
  let least = Infinity
  for (const cell of among) {
    if (!isFloor(maze.cells[cell]) || !hasFloorSpace(gridOf(maze), cell) || cell === except) continue
    const x = geometry.centreX(cell) - across * geometry.width
    const y = geometry.centreY(cell) - down * geometry.height
    // Rounded, so that the last digit of a sine cannot break a tie.
    const distance = Math.round((x * x + y * y) * 64)
    if (distance < least) [nearest, least] = [cell, distance]
  }
  return nearest
}

/** Moves whichever of the start and end is not pinned, so that the route is as long as these passages allow. */
export function spreadEndpoints(maze: Maze, recipe: Recipe): void {
  if (!recipe.start) maze.start = farthestFrom(maze, maze.ends[0]).room
  if (!recipe.end) maze.ends = [farthestFrom(maze, maze.start).room]
}

/** Whether no room is farther from either of the start and end than the other is. */
export function areSpread(maze: Maze): boolean {
  const [fromStart, fromEnd] = [maze.start, maze.ends[0]].map((room) => farthestFrom(maze, room))
  return [fromStart, fromEnd].every(({ room, heights }) => heights[room] === fromStart.heights[maze.ends[0]])
}

function farthestFrom(maze: Maze, from: number): { room: number; heights: Int32Array } {
  const { order, heights } = downhillTo(graphOf(maze), [from])
  return { room: order.findLast((node) => node < maze.cells.length && isFloor(maze.cells[node])) ?? from, heights }
}
