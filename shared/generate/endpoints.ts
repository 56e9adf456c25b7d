import { downhillTo } from '../analyze/difficulty/downhill'
import { InputError } from '../base/input-error'
import type { Rng } from '../base/rng'
import { isFloor, NO_CELL } from '../maze/cell'
import { centreOf, distance, type Point } from '../maze/geometry'
import { graphOf } from '../maze/graph'
import type { Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { copyMaze, openAllWalls, type Maze } from '../maze/maze'
import type { Recipe } from '../maze/recipe'
import { shapeOf } from '../maze/shapes/list'

/** A place in the maze's box, as shares of its width and height. */
type Place = [across: number, down: number]

/** Puts the start and end on rooms that have no passage yet. */
export function placeEndpoints(maze: Maze, recipe: Recipe): void {
  const pinnedEnd = recipe.end && pinnedRoom(maze, recipe.end, 'end')
  const pinnedStart = recipe.start && pinnedRoom(maze, recipe.start, 'start')
  if (pinnedStart !== undefined && pinnedStart === pinnedEnd) {
    throw new InputError('The start and the end cannot be in the same room.')
  }
  const [start, end] = usualEndpoints(maze, recipe)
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

function usualEndpoints(maze: Maze, { endpoints, mask }: Recipe): [number, number] {
  const { geometry, size } = gridOf(maze)
  const openings = openingsOf(maze)
  const onRim = openings.length > 1 ? openings : undefined
  const between = (from: Place, to: Place, ends?: number[]): [number, number] => {
    const start = nearestRoom(maze, from, NO_CELL, onRim)
    return [start, nearestRoom(maze, to, start, ends)]
  }
  if (endpoints === 'centre') return between([shapeOf(maze).round ? 0.5 : 0, 0], [0.5, 0.5])
  if (endpoints === 'sides') {
    return geometry.width > geometry.height ? between([0, 0.5], [1, 0.5], onRim) : between([0.5, 0], [0.5, 1], onRim)
  }
  if (onRim) return farthestApart(maze, onRim)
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
    if (!isFloor(maze.cells[cell]) || cell === except) continue
    const x = geometry.centreX(cell) - across * geometry.width
    const y = geometry.centreY(cell) - down * geometry.height
    // Rounded, so that the last digit of a sine cannot break a tie.
    const distance = Math.round((x * x + y * y) * 64)
    if (distance < least) [nearest, least] = [cell, distance]
  }
  return nearest
}

const openingsOf = ({ mesh }: Maze): number[] =>
  mesh?.gates.flatMap(({ cells: [room, beyond] }) => (beyond === NO_CELL ? room : [])) ?? []

/** Whether the ends are the generator's to choose among a figure's openings. */
export const hasFreeEnds = (maze: Maze, { endpoints, start, end }: Recipe): boolean =>
  endpoints === 'corners' && !start && !end && openingsOf(maze).length > 2

/** For a level that the usual ends do not allow, as when they leave half of a figure aside. The others are still far apart. */
export function moveEnds(maze: Maze, rng: Rng): void {
  const rooms = rng.shuffle(openingsOf(maze))
  const [start, end] = farthestApart(maze, rooms.slice(0, Math.max(2, Math.min(5, rooms.length / 2))))
  Object.assign(maze, { start, ends: [end] })
}

const COMPASS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
]

/** Two that are far apart both through the figure and on the page. The start is the one where a reader would begin. */
function farthestApart(maze: Maze, rooms: number[]): [number, number] {
  const open = copyMaze(maze)
  openAllWalls(open)
  const at = (room: number): Point => centreOf(gridOf(maze).geometry, room)
  const most = <Item>(items: Item[], merit: (item: Item) => number): Item =>
    items.reduce((best, item) => (merit(item) > merit(best) ? item : best))
  const pairs = COMPASS.map(([right, down]) => {
    const from = most(rooms, (room) => right * at(room).x + down * at(room).y)
    const { heights } = farthestFrom(open, from)
    const apart = (room: number): number => heights[room] * distance(at(from), at(room))
    const to = most(rooms, apart)
    return { ends: [from, to], apart: apart(to) }
  })
  const reading = (room: number): number => at(room).x + 0.9 * at(room).y
  return most(pairs, ({ apart }) => apart).ends.sort((a, b) => reading(a) - reading(b)) as [number, number]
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
