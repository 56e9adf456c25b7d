import { InputError } from '../base/input-error'
import { latticeOf } from '../maze/blocks'
import { NO_CELL, OUTSIDE, SOLID } from '../maze/cell'
import type { WallStyle } from '../maze/cells'
import { carryDetails } from '../maze/details'
import { Edit } from '../maze/edit'
import { innerSidesOf, type Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { blankMaze, createMaze, openAllWalls, type Maze } from '../maze/maze'
import { type GridSize, shapeOf } from '../maze/shapes/list'
import { hasBorder } from './block-roles'
import { settleEndpoints } from './endpoints'
import { mendPassages } from './mend-passages'

/** The part that stays put: 0 is the top or the left, 0.5 the middle, and 1 the bottom or the right. */
export interface Anchor {
  x: 0 | 0.5 | 1
  y: 0 | 0.5 | 1
}

/**
 * Cuts the maze, or adds open floor around it. Its old rim stays as a wall, so that the puzzle stays the same, unless it
 * is blank. A start or end that is cut off moves to the nearest floor.
 */
export function resize(maze: Maze, rows: number, cols: number, anchor: Anchor): Maze {
  if (maze.mesh) throw new InputError('Its cells follow its outline, so it has one size. Generate it again at another.')
  const bordered = hasBorder(maze)
  const resized = openGround({ shape: maze.shape, rows, cols }, maze.style, bordered)
  const [down, right] = shiftOf(maze, rows, cols, anchor)
  if (!isBlank(maze, bordered)) copyCells(maze, resized, down, right, bordered)
  mendPassages(resized)

  const from = gridOf(maze)
  const destinationOf = (cell: number): Position => {
    const [row, col] = from.positionOf(cell)
    if (shapeOf(maze).round) return row < rows ? [row, col] : [row, sameWayRound(maze, row, col, resized.cols)]
    // Where its opening in the old border has closed, it steps inside.
    const isShut = resized.cells[gridOf(resized).cellOf(row + down, col + right)] === SOLID
    return isShut ? [inside(row, maze.rows) + down, inside(col, maze.cols) + right] : [row + down, col + right]
  }
  const start = maze.start === NO_CELL ? null : destinationOf(maze.start)
  settleEndpoints(new Edit(resized), { start, ends: maze.ends.map(destinationOf) }, 'move off')
  return carryDetails(maze, resized, ([row, col]) => [row + down, col + right])
}

const inside = (index: number, count: number): number => Math.max(1, Math.min(index, count - 2))

function sameWayRound(maze: Maze, ring: number, index: number, newRingSize: number): number {
  return Math.floor((index / rowLength(maze, ring)) * newRingSize)
}

function rowLength(maze: Maze, row: number): number {
  const grid = gridOf(maze)
  return (row + 1 < maze.rows ? grid.cellOf(row + 1, 0) : grid.size) - grid.cellOf(row, 0)
}

/** How far the cells move. Where the pattern repeats after two, an odd shift is shortened by one. */
function shiftOf(maze: Maze, rows: number, cols: number, anchor: Anchor): Position {
  const down = Math.trunc((rows - maze.rows) * anchor.y)
  const right = Math.trunc((cols - maze.cols) * anchor.x)
  const even = (shift: number): number => shift - (shift % 2)
  const { tiling } = shapeOf(maze)
  if (!tiling) return [0, 0]
  const pairs: Position = [even(down), even(right)]
  if (latticeOf(maze)) return pairs
  if (tiling.fitsShifted(down, right)) return [down, right]
  return tiling.fitsShifted(0, 1) ? [even(down), right] : pairs
}

/** Whether it is all open floor, inside a whole border if it has one. */
function isBlank(maze: Maze, bordered: boolean): boolean {
  const { cells } = openGround(maze, maze.style, bordered)
  return maze.cells.every((byte, cell) => byte === cells[cell])
}

function openGround(size: GridSize, style: WallStyle, bordered: boolean): Maze {
  if (bordered) return { ...blankMaze(size, style), start: NO_CELL, ends: [] }
  const maze = createMaze(size, style)
  openAllWalls(maze)
  return maze
}

function copyCells(source: Maze, target: Maze, down: number, right: number, keepsBorder: boolean): void {
  const from = gridOf(source)
  const to = gridOf(target)
  for (let row = Math.max(0, -down); row < Math.min(source.rows, target.rows - down); row++) {
    const lastCol = Math.min(rowLength(source, row), target.cols - right) - 1
    const offset = to.cellOf(row + down, 0) + right - from.cellOf(row, 0)
    for (let col = Math.max(0, -right), cell = from.cellOf(row, col); col <= lastCol; col++, cell++) {
      // An opening stays only on a side of the border that has not moved.
      const isWall = keepsBorder && innerSidesOf(from, cell) !== innerSidesOf(to, cell + offset)
      target.cells[cell + offset] = isWall && source.cells[cell] !== OUTSIDE ? SOLID : source.cells[cell]
    }
  }
}
