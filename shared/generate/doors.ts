import { firstSide, isFloor, OPEN_SIDES } from '../maze/cell'
import type { Grid } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { seal, type Maze } from '../maze/maze'

/**
 * Doors are the walls that a generator may open or close: a byte of sides for each cell, set on both sides of the wall.
 * These are all the walls between two plain rooms.
 */
export function doorsOf(maze: Maze): Uint8Array {
  const { cells } = maze
  const grid = gridOf(maze)
  const { classOf, innerSides } = grid
  const doors = new Uint8Array(cells.length)
  for (let cell = 0; cell < cells.length; cell++) doors[cell] = innerSides[classOf[cell]]
  for (let cell = 0; cell < cells.length; cell++) if (!isFloor(cells[cell])) shutDoors(doors, grid, cell)
  return doors
}

/** Fixes every side of a cell as it is. */
export function shutDoors(doors: Uint8Array, grid: Grid, cell: number): void {
  for (let rest = doors[cell] & OPEN_SIDES; rest; rest &= rest - 1) seal(doors, grid, cell, firstSide(rest))
}
