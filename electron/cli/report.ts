import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'

/** The fields that begin every line of `--json`. */
export function describeMaze(maze: Maze, end = maze.ends[0]): object {
  const { style, shape, rows, cols, start, ends } = maze
  const { positionOf } = gridOf(maze)
  const several = ends.length > 1 && { ends: ends.map((cell) => positionOf(cell)) }
  return { grid: style, shape, rows, cols, start: positionOf(start), end: positionOf(end), ...several }
}

export const labelOf = (index: number, mazes: Maze[]): string => (mazes.length > 1 ? `Maze ${index + 1}: ` : '')
