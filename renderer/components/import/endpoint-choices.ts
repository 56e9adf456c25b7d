import { isFloor, NO_CELL } from '@shared/maze/cell'
import { gridOf } from '@shared/maze/grid-of'
import { hasStartAndEnd, type Maze } from '@shared/maze/maze'
import type { Choice } from '../kit/choice'

export type EndpointChoice = 'as-read' | 'swapped' | 'transposed' | 'none'

const LABELS: Record<EndpointChoice, string> = {
  'as-read': 'As read',
  swapped: 'The other way round',
  transposed: 'Read as x, y',
  none: 'I will place them',
}

/** The same maze where the choice does not apply to it. */
export function withEndpoints(maze: Maze, choice: EndpointChoice): Maze {
  if (choice === 'none')
    return maze.start === NO_CELL && maze.ends.length === 0 ? maze : { ...maze, start: NO_CELL, ends: [] }
  if (choice === 'as-read' || !hasStartAndEnd(maze) || maze.ends.length > 1) return maze
  if (choice === 'swapped') return { ...maze, start: maze.ends[0], ends: [maze.start] }
  const { positionOf, cellOf } = gridOf(maze)
  const [start, end] = [maze.start, maze.ends[0]].map((cell) => {
    const [row, col] = positionOf(cell)
    return cellOf(col, row)
  })
  return [start, end].every((cell) => cell !== NO_CELL && isFloor(maze.cells[cell]))
    ? { ...maze, start, ends: [end] }
    : maze
}

/** Only those that would change something. */
export const endpointChoices = (maze: Maze, mayBeXy: boolean): Choice<EndpointChoice>[] =>
  (Object.keys(LABELS) as EndpointChoice[])
    .filter(
      (value) => value === 'as-read' || (withEndpoints(maze, value) !== maze && (mayBeXy || value !== 'transposed')),
    )
    .map((value) => ({ value, label: LABELS[value] }))
