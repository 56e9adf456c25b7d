import { downhillTo, routeDown, stepDown } from '../analyze/difficulty/downhill'
import type { Rng } from '../base/rng'
import { countSides, firstSide, isFloor, isOpen, MOST_SIDES } from '../maze/cell'
import { graphOf } from '../maze/graph'
import { backSide, neighbour, sidesOf, type Grid } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { carve, type Maze } from '../maze/maze'
import { randomSide } from './sides'

/** In steps of the route: so much of a short cut is accepted to avoid one. */
const BARE_CORNER_HARM = 12

/** How many steps of the route are saved by a door between two rooms. */
type Saving = (a: number, b: number) => number

/**
 * Opens a share of the dead ends, each into a loop. With `spareRoute`, those that shorten the route least go first, so that a
 * tuned maze keeps as much of its level as it can.
 */
export function addLoops(maze: Maze, doors: Uint8Array, percent: number, rng: Rng, spareRoute: boolean): void {
  const { cells } = maze
  const grid = gridOf(maze)
  const isDeadEnd = (cell: number): boolean => isFloor(cells[cell]) && countSides(cells[cell]) === 1
  const saving: Saving = spareRoute ? savingIn(maze) : () => 0

  const harmOf = (cell: number, side: number): number =>
    saving(cell, neighbour(grid, cell, side)) + (baresCorner(cells, grid, cell, side) ? BARE_CORNER_HARM : 0)
  const leastHarm = (cell: number): number => {
    let least = Infinity
    for (let rest = doors[cell] & ~cells[cell]; rest; rest &= rest - 1)
      least = Math.min(least, harmOf(cell, firstSide(rest)))
    return least
  }
  let deadEnds: number[] = []
  for (let cell = 0; cell < cells.length; cell++) if (isDeadEnd(cell) && doors[cell] & ~cells[cell]) deadEnds.push(cell)
  rng.shuffle(deadEnds)
  if (spareRoute) {
    const harms = deadEnds.map(leastHarm)
    deadEnds = [...deadEnds.keys()].sort((a, b) => harms[a] - harms[b]).map((index) => deadEnds[index])
  }

  let toOpen = Math.ceil((deadEnds.length * percent) / 100)
  for (const cell of deadEnds) {
    if (toOpen <= 0) break
    if (!isDeadEnd(cell)) continue
    const least = leastHarm(cell)
    let sides = 0
    for (let rest = doors[cell] & ~cells[cell]; rest; rest &= rest - 1) {
      if (harmOf(cell, firstSide(rest)) === least) sides |= rest & -rest
    }
    const side = randomSide(sides, rng)
    toOpen -= isDeadEnd(neighbour(grid, cell, side)) ? 2 : 1
    carve(cells, grid, cell, side)
  }
}

/** Whether this wall is the last at one of its two corners. Without it the rooms there would be a hall, and no loop. */
export function baresCorner(cells: Uint8Array, grid: Grid, cell: number, wall: number): boolean {
  for (const turn of [1, MOST_SIDES - 1]) {
    // Sides are numbered clockwise, so always leaving by the next one circles a corner.
    let room = cell
    let side = wall
    do {
      const next = neighbour(grid, room, side)
      if (next === cell) return true
      side = backSide(grid, room, side)
      room = next
      do side = (side + turn) % MOST_SIDES
      while (!isOpen(sidesOf(grid, room), side))
    } while (isOpen(cells[room], side))
  }
  return false
}

function savingIn(maze: Maze): Saving {
  const graph = graphOf(maze)
  const downhill = downhillTo(graph, maze.ends)
  const { order, heights } = downhill
  /** By node: the height of the place where its branch leaves the route. */
  const forkHeights = new Int32Array(graph.size)
  for (const node of routeDown(graph, downhill, maze.start)) forkHeights[node] = heights[node]
  for (const node of order) forkHeights[node] ||= forkHeights[stepDown(graph, downhill, node)]
  const depth = (node: number): number => heights[node] - forkHeights[node]
  // A door between two branches counts even if the way through it is longer: it turns two mistakes into a detour.
  return (a, b) => {
    const skipped = Math.abs(forkHeights[a] - forkHeights[b])
    return skipped === 0 ? 0 : Math.max(1, skipped - depth(a) - depth(b))
  }
}
