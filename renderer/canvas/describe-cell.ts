import { CROSSING, isOpen, kindOf, listSides, OUTSIDE, SOLID } from '@shared/maze/cell'
import { sidesOf } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'
import { shapeOf } from '@shared/maze/shapes/list'

const KIND_NAMES: Record<number, string> = { [SOLID]: 'Wall', [OUTSIDE]: 'Outside the maze', [CROSSING]: 'Crossing' }

/** Counted from 1, as people count. */
export function describePosition(maze: Maze, cell: number): string {
  const [row, col] = gridOf(maze).positionOf(cell)
  const { axes } = shapeOf(maze)
  return `${axes[0] ? `${axes[0]} ${row + 1}, ` : ''}${axes[1]} ${col + 1}`
}

/** For a screen reader. */
export function describeCell(maze: Maze, cell: number): string {
  const byte = maze.cells[cell]
  const nameOf = (side: number): string => shapeOf(maze).sideName(cell, side)
  const open = listSides(sidesOf(gridOf(maze), cell)).filter((side) => isOpen(byte, side))
  const parts = [
    describePosition(maze, cell),
    cell === maze.start ? 'Start' : maze.ends.includes(cell) ? 'End' : '',
    KIND_NAMES[kindOf(byte)] ?? (open.length > 0 ? `Open ${open.map(nameOf).join(', ')}` : 'Closed on all sides'),
  ]
  return `${parts.filter(Boolean).join('. ')}.`
}
