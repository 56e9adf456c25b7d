import { Eraser, Pencil } from '@lucide/vue'
import { FLOOR, isOpen, isWalkable, listSides, SOLID } from '@shared/maze/cell'
import type { Edit } from '@shared/maze/edit'
import { innerSidesOf, neighbour } from '@shared/maze/grid'
import { wallBrush } from './brushes'
import { freehand } from './strokes'
import type { Tool } from './tool'

/** Closes or opens the first side that is not so yet, clockwise from the top. */
function setNextWall(edit: Edit, cell: number, closed: boolean): void {
  const { grid, maze } = edit
  const side = listSides(innerSidesOf(grid, cell)).find(
    (side) => isOpen(maze.cells[cell], side) === closed && isWalkable(maze.cells[neighbour(grid, cell, side)]),
  )
  if (!closed && maze.cells[cell] === SOLID) edit.setKind(cell, FLOOR)
  else if (side !== undefined) edit.setWall(cell, side, closed)
}

export const wall: Tool = {
  label: 'Wall',
  key: 'W',
  icon: Pencil,
  hint: 'Drag to draw walls. The right button erases.',
  hover: 'edit',
  dragsEndpoints: true,
  followsCorners: true,
  useOnRoom: (edit, cell) => setNextWall(edit, cell, true),
  begin: (edit, at) => freehand(edit, wallBrush(at.isReversed), at),
}

export const erase: Tool = {
  ...wall,
  label: 'Erase',
  key: 'E',
  icon: Eraser,
  hint: 'Drag across or along walls to take them away.',
  followsCorners: false,
  useOnRoom: (edit, cell) => setNextWall(edit, cell, false),
  begin: (edit, at) => freehand(edit, wallBrush(true), at),
}
