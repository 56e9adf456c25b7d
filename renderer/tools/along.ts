import { listSides, NO_CELL } from '@shared/maze/cell'
import {
  between,
  shareNearest,
  boxBetween,
  centreOf,
  distance,
  edgeMiddle,
  growBox,
  type Edge,
  type Point,
} from '@shared/maze/geometry'
import { hasFloorSpace, innerSidesOf, neighbour, sidesOf, type Grid } from '@shared/maze/grid'

const SAMPLE_SPACING = 0.125

/** Calls `visit` at close points along a line of points, so that a fast stroke skips nothing. */
export function followPoints(start: Point, visit: (point: Point) => void): (to: Point) => void {
  let from = start
  visit(start)
  return (to) => {
    const count = Math.ceil(distance(from, to) / SAMPLE_SPACING)
    for (let step = 1; step <= count; step++) {
      visit({ x: from.x + ((to.x - from.x) * step) / count, y: from.y + ((to.y - from.y) * step) / count })
    }
    from = to
  }
}

/** Calls `enter` for each cell on the way. Each shares a side with the one before, unless the way left the grid. */
export function followCells(
  grid: Grid,
  start: Point,
  enter: (cell: number, previous: number) => void,
): (to: Point) => void {
  let current = NO_CELL
  return followPoints(start, (point) => {
    const target = grid.geometry.cellAt(point.x, point.y)
    if (grid.rooms) {
      if (target === NO_CELL) return
      const way = current === NO_CELL ? undefined : shortWay(grid, current, target)
      if (!way) current = NO_CELL
      for (const next of way ?? [target]) {
        enter(next, current)
        current = next
      }
      return
    }
    const passed: number[] = []
    while (current !== target) {
      const previous = current
      passed.push(previous)
      current = previous === NO_CELL || target === NO_CELL ? target : stepToward(grid, previous, target, passed)
      if (current !== NO_CELL) enter(current, previous)
    }
  })
}

const MOST_STEPS_ROUND = 3

/** In a mesh: round a corner or through a gate, but never the long way round a line. It leaves out its first cell. */
function shortWay(grid: Grid, from: number, to: number): number[] | undefined {
  const ways = new Map<number, number[]>([[from, []]])
  for (const [cell, way] of ways) {
    if (cell === to) return way
    if (way.filter((passed) => hasFloorSpace(grid, passed)).length === MOST_STEPS_ROUND) continue
    for (const next of listSides(innerSidesOf(grid, cell)).map((side) => neighbour(grid, cell, side)))
      ways.getOrInsert(next, [...way, next])
  }
  return undefined
}

/** Over a corner, the way has to go round by the cells that meet there. */
function stepToward(grid: Grid, cell: number, target: number, passed: number[]): number {
  const goal = centreOf(grid.geometry, target)
  const remaining = (side: number): number => distance(centreOf(grid.geometry, neighbour(grid, cell, side)), goal)
  const sides = listSides(innerSidesOf(grid, cell)).filter((side) => !passed.includes(neighbour(grid, cell, side)))
  return sides.length > 0 ? neighbour(grid, cell, least(sides, remaining)) : target
}

export const least = <Item>(items: Item[], cost: (item: Item) => number): Item =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best))

/** A place where a thin wall can stand. */
export interface WallPlace {
  cell: number
  side: number
  edge: Edge
}

const placesAround = (grid: Grid, cell: number): WallPlace[] =>
  listSides(sidesOf(grid, cell)).map((side) => ({ cell, side, edge: grid.geometry.edge(cell, side) }))

export function distanceToEdge({ geometry }: Grid, point: Point, edge: Edge): number {
  const middle = edgeMiddle(geometry, edge)
  return Math.min(distanceToSegment(point, edge.from, middle), distanceToSegment(point, middle, edge.to))
}

const distanceToSegment = (point: Point, from: Point, to: Point): number =>
  distance(point, between(from, to, shareNearest(from, to, point)))

export const distanceToCorner = (point: Point, { from, to }: Edge): number =>
  Math.min(distance(point, from), distance(point, to))

/** A gate lies in the ink, where no room is. Half of the deepest is about this far from one. */
const GATE_REACH = 3

/** Null off the grid. */
export function nearestPlace(grid: Grid, point: Point): WallPlace | null {
  const away = ({ edge }: WallPlace): number => distanceToEdge(grid, point, edge)
  const cell = grid.geometry.cellAt(point.x, point.y)
  const places = cell === NO_CELL ? [] : placesAround(grid, cell)
  if (cell === NO_CELL && grid.rooms) {
    grid.geometry.forEachCellIn(growBox(boxBetween(point, point), GATE_REACH), (near) =>
      places.push(...placesAround(grid, near).filter((place) => away(place) < 0.5)),
    )
  }
  return places.length > 0 ? least(places, away) : null
}
