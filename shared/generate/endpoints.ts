import { downhillTo } from '../analyze/difficulty/downhill'
import { InputError } from '../base/input-error'
import { isFloor, NO_CELL } from '../maze/cell'
import { graphOf } from '../maze/graph'
import type { Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import type { Recipe } from '../maze/recipe'
import { shapeOf } from '../maze/shapes/list'

/** A place in the maze's box, as shares of its width and height. */
type Place = [across: number, down: number]

/** Puts the start and end on rooms that have no passage yet. `letters` are the bodies of a text's letters, in writing order. */
export function placeEndpoints(maze: Maze, recipe: Recipe, letters: number[][]): void {
  const pinnedEnd = recipe.end && pinnedRoom(maze, recipe.end, 'end')
  const pinnedStart = recipe.start && pinnedRoom(maze, recipe.start, 'start')
  if (pinnedStart !== undefined && pinnedStart === pinnedEnd) {
    throw new InputError('The start and the end cannot be in the same room.')
  }
  const [start, end] = usualEndpoints(maze, recipe, letters)
  maze.start = pinnedStart ?? (start === pinnedEnd ? end : start)
  maze.ends = [pinnedEnd ?? (end === maze.start ? start : end)]
}

function pinnedRoom(maze: Maze, position: Position, name: string): number {
  const room = gridOf(maze).cellOf(...position)
  if (room === NO_CELL || !isFloor(maze.cells[room])) {
    throw new InputError(`The ${name} is not in a room of this maze: it lies outside its size or its outline.`)
  }
  return room
}

function usualEndpoints(maze: Maze, { endpoints, outline, mask }: Recipe, letters: number[][]): [number, number] {
  const { geometry, size } = gridOf(maze)
  const between = (from: Place, to: Place): [number, number] => {
    const start = nearestRoom(maze, from, NO_CELL)
    return [start, nearestRoom(maze, to, start)]
  }
  if (endpoints === 'centre') return between([shapeOf(maze).round ? 0.5 : 0, 0], [0.5, 0.5])
  if (letters.length > 1) {
    const [first, last] = [letters[0], letters[letters.length - 1]]
    const startSide = geometry.centreX(first[0]) < geometry.centreX(letters[1][0]) ? -1 : 1
    // At the top and bottom, their arrows take none of the page's width.
    return [outermostRoom(maze, first, -1, startSide), outermostRoom(maze, last, 1, -startSide)]
  }
  if (endpoints === 'sides') {
    return geometry.width > geometry.height ? between([0, 0.5], [1, 0.5]) : between([0.5, 0], [0.5, 1])
  }
  return outline || mask ? between([0, 0], [1, 1]) : [0, size - 1]
}

function nearestRoom(maze: Maze, [across, down]: Place, except: number): number {
  const { geometry } = gridOf(maze)
  let nearest = NO_CELL
  let least = Infinity
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (!isFloor(maze.cells[cell]) || cell === except) continue
    const x = geometry.centreX(cell) - across * geometry.width
    const y = geometry.centreY(cell) - down * geometry.height
    // Rounded, so that the last digit of a sine cannot break a tie.
    const distance = Math.round((x * x + y * y) * 64)
    if (distance < least) [nearest, least] = [cell, distance]
  }
  return nearest
}

/** The room that lies farthest up (-1) or down (1), and of those the one farthest to the left (-1) or right (1). */
function outermostRoom({ cols }: Maze, rooms: number[], upOrDown: number, leftOrRight: number): number {
  const reach = (room: number): number => upOrDown * Math.floor(room / cols) * cols + leftOrRight * (room % cols)
  return rooms.reduce((best, room) => (reach(room) > reach(best) ? room : best))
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
