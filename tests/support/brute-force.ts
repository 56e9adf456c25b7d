import { CROSSING_BYTE, isOpen, isWalkable, MOST_SIDES } from '@shared/maze/cell'
import { neighbour } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'

// Slow and plain answers to compare with. They read the cells themselves, and use neither the graph nor a solver.

/** A cell, and for a crossing which of its corridors. */
const placeOf = (maze: Maze, cell: number, side: number) =>
  maze.cells[cell] === CROSSING_BYTE && side % 2 ? cell + maze.cells.length : cell

export function placesNextTo(maze: Maze, place: number): number[] {
  const cell = place % maze.cells.length
  return [...Array(MOST_SIDES).keys()]
    .filter((side) => isOpen(maze.cells[cell], side) && placeOf(maze, cell, side) === place)
    .map((side) => placeOf(maze, neighbour(gridOf(maze), cell, side), side))
}

export function stepsFrom(maze: Maze, from = maze.start): Map<number, number> {
  const steps = new Map([[from, 0]])
  for (const [place, count] of steps) {
    for (const next of placesNextTo(maze, place)) if (!steps.has(next)) steps.set(next, count + 1)
  }
  return steps
}

export const cellsReached = (maze: Maze) => new Set([...stepsFrom(maze).keys()].map((at) => at % maze.cells.length))

/** Infinity with no route. */
export function fewestSteps(maze: Maze): number {
  const steps = stepsFrom(maze)
  return Math.min(...maze.ends.map((end) => steps.get(end) ?? Infinity))
}

/** Tries every route that repeats no place, and stops counting at two. */
export function countSolutions(maze: Maze): number {
  const canFinish = (from: number, used: number[]) => {
    const seen = new Set([from])
    for (const place of seen) for (const next of placesNextTo(maze, place)) if (!used.includes(next)) seen.add(next)
    return maze.ends.some((end) => seen.has(end))
  }
  let count = 0
  const extend = (route: number[]) => {
    if (maze.ends.includes(route.at(-1)!)) return void count++
    for (const next of placesNextTo(maze, route.at(-1)!)) {
      if (count < 2 && !route.includes(next) && canFinish(next, route)) extend([...route, next])
    }
  }
  extend([maze.start])
  return count
}

/** What was good about a maze, and is so no longer. */
export function qualitiesLost(before: Maze, after: Maze): string[] {
  const [had, has] = [before, after].map(countSolutions)
  const reached = cellsReached(after)
  const isSealed = (cell: number) => isWalkable(after.cells[cell]) && !reached.has(cell)
  return [
    had > 0 && has === 0 && 'a solution',
    had === 1 && has > 1 && 'only one solution',
    [...cellsReached(before)].some(isSealed) && 'floor within reach',
  ].filter(Boolean)
}

/** Whether cells lead along passages from the start to the first end that they meet, through no place twice. */
export function isRoute(maze: Maze, cells: Iterable<number>): boolean {
  const [first, ...rest] = cells
  const places = [first]
  for (const cell of rest) {
    const place = placesNextTo(maze, places.at(-1)!).find((next) => next % maze.cells.length === cell)
    if (place === undefined || places.includes(place)) return false
    places.push(place)
  }
  return first === maze.start && places.findIndex((place) => maze.ends.includes(place)) === places.length - 1
}
