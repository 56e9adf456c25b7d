import { CROSSING, isOpen, kindOf, listSides, OUTSIDE, SOLID } from '@shared/maze/cell'
import { sidesOf, type Shape } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'

const SQUARE_SIDES = ['up', 'right', 'down', 'left']
const SIDE_NAMES: Record<Shape, string[]> = {
  square: SQUARE_SIDES,
  triangle: SQUARE_SIDES,
  hex: ['up right', 'right', 'down right', 'down left', 'left', 'up left'],
  circle: ['outward', 'second outward', 'clockwise', 'inward', 'anticlockwise'],
}
const KIND_NAMES: Record<number, string> = { [SOLID]: 'Wall', [OUTSIDE]: 'Outside the maze', [CROSSING]: 'Crossing' }

/** Counted from 1, as people count. */
export function describePosition(maze: Maze, cell: number): string {
  const [row, col] = gridOf(maze).positionOf(cell)
  return maze.shape === 'circle' ? `Ring ${row + 1}, cell ${col + 1}` : `Row ${row + 1}, column ${col + 1}`
}

/** For a screen reader. */
export function describeCell(maze: Maze, cell: number): string {
  const byte = maze.cells[cell]
  const nameOf = (side: number): string =>
    maze.shape === 'circle' && cell === 0 ? `side ${side + 1}` : SIDE_NAMES[maze.shape][side]
  const open = listSides(sidesOf(gridOf(maze), cell)).filter((side) => isOpen(byte, side))
  const parts = [
    describePosition(maze, cell),
    cell === maze.start ? 'Start' : maze.ends.includes(cell) ? 'End' : '',
    KIND_NAMES[kindOf(byte)] ?? (open.length > 0 ? `Open ${open.map(nameOf).join(', ')}` : 'Closed on all sides'),
  ]
  return `${parts.filter(Boolean).join('. ')}.`
}
