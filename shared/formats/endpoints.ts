import { InputError } from '../input-error'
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

/** The cells round the edge of a grid, clockwise from the top left. */
export function rimOf({ rows, cols }: { rows: number; cols: number }): Int32Array {
  if (rows === 1 || cols === 1) return Int32Array.from({ length: rows * cols }, (_, cell) => cell)
  const rim = new Int32Array(2 * (rows + cols) - 4)
  let [cell, at] = [0, 0]
  for (const step of [1, cols, -1, -cols]) {
    for (let left = (Math.abs(step) === 1 ? cols : rows) - 1; left > 0; left--, cell += step) rim[at++] = cell
  }
  return rim
}

/** The gaps in the border of blocks, each as its cells. Null where there is too little wall to call it a border. */
export function openingsOf(blocks: Maze): number[][] | null {
  if (blocks.rows < 3 || blocks.cols < 3) return null
  const rim = rimOf(blocks)
  const gaps: number[][] = []
  let floor = 0
  rim.forEach((cell, at) => {
    if (!isFloor(blocks.cells[cell])) return
    if (at === 0 || !isFloor(blocks.cells[rim[at - 1]])) gaps.push([])
    gaps[gaps.length - 1].push(cell)
    floor++
  })
  if (floor > Math.max(2, rim.length / 4)) return null
  if (gaps.length > 1 && gaps[0][0] === 0 && gaps.at(-1)?.at(-1) === rim.at(-1)) gaps[0].unshift(...(gaps.pop() ?? []))
  // A missing corner block leads nowhere.
  return gaps.filter((gap) => gap.some((cell) => blocks.cells[cell] !== 0))
}

/** Gives blocks the endpoints they lack, where the gaps in the border leave no choice. The way in is at the top or left. */
export function useOpenings(blocks: Maze): void {
  const { start, ends, cols } = blocks
  const isTopOrLeft = (cell: number): number => Number(cell < cols || cell % cols === 0)
  const free = (openingsOf(blocks) ?? [])
    .filter((gap) => !gap.some((cell) => cell === start || ends.includes(cell)))
    .map((gap) => gap[(gap.length - 1) >> 1])
    .sort((a, b) => isTopOrLeft(b) - isTopOrLeft(a) || a - b)
  if (free.length !== Number(start === NO_CELL) + Number(ends.length === 0)) return
  if (start === NO_CELL) blocks.start = free[0]
  if (ends.length === 0) blocks.ends = free.slice(-1)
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
