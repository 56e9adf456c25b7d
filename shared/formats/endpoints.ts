import { InputError } from '../base/input-error'
import { isFloor, NO_CELL } from '../maze/cell'
import type { Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import { describeSize, shapeOf } from '../maze/shapes/list'
import type { ReadOptions } from './reading'

/** Puts the start and end where a user or a file says they are. */
export function placeEndpoints(maze: Maze, { start, end }: ReadOptions): void {
  if (start) maze.start = floorCellAt(maze, start, 'start')
  if (end) maze.ends = [floorCellAt(maze, end, 'end')]
}

export function floorCellAt(maze: Maze, position: Position, name: string): number {
  const cell = gridOf(maze).cellOf(...position)
  const subject = `The ${name}, ${position.join(',')},`
  if (cell === NO_CELL) {
    const size = shapeOf(maze).round ? describeSize(maze, '') : `${maze.rows} rows and ${maze.cols} columns`
    throw new InputError(`${subject} is outside the maze, which has ${size}, counted from 0.`)
  }
  if (!isFloor(maze.cells[cell])) throw new InputError(`${subject} is not on the floor: a wall or a crossing is there.`)
  return cell
}

/** In a micromouse contest the mouse starts at the bottom left, and the goal is the four cells in the middle. */
export function useContestEndpoints(maze: Maze): void {
  const { rows, cols, cells } = maze
  if (rows % 2 || cols % 2 || rows < 4 || cols < 4) return
  const [corner, middle] = [(rows - 1) * cols, (rows / 2 - 1) * cols + cols / 2 - 1]
  const goal = [middle, middle + 1, middle + cols, middle + cols + 1]
  if (maze.start === NO_CELL && isFloor(cells[corner]) && !maze.ends.includes(corner)) maze.start = corner
  if (maze.ends.length === 0) maze.ends = goal.filter((cell) => isFloor(cells[cell]) && cell !== maze.start)
}
