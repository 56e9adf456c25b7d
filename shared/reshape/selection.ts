import { InputError } from '../base/input-error'
import { CROSSING_BYTE, FLOOR, FOUR_SIDES, isOpen, kindOf, NO_CELL, OUTSIDE, SOLID } from '../maze/cell'
import type { Edit } from '../maze/edit'
import type { Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { createMaze, type Maze } from '../maze/maze'
import { isSquare } from '../maze/shapes/list'
import { isBorder } from './block-roles'
import { settleEndpoints } from './endpoints'
import { mendPassages } from './mend-passages'

/** Cells of a square maze. */
export interface Rect {
  row: number
  col: number
  rows: number
  cols: number
}

/** A maze in its own right. Any square maze can be stamped as one. */
export type Piece = Maze & {
  /** Its cells as they were in the maze, with the passages that led out of it. Without them it is walled all round. */
  uncut?: Uint8Array
}

export function requireSquares(maze: Maze): void {
  if (!isSquare(maze)) throw new InputError('Only square mazes can be flipped, turned or moved in parts.')
}

/** A cell's position counted from the rectangle's corner, or null if it is not inside. */
function positionIn(maze: Maze, rect: Rect, cell: number): Position | null {
  const row = Math.floor(cell / maze.cols) - rect.row
  const col = (cell % maze.cols) - rect.col
  return row >= 0 && row < rect.rows && col >= 0 && col < rect.cols ? [row, col] : null
}

function onGrid(maze: Maze, { row, col, rows, cols }: Rect): Rect {
  const [top, left] = [Math.max(0, row), Math.max(0, col)]
  return {
    row: top,
    col: left,
    rows: Math.min(maze.rows, row + rows) - top,
    cols: Math.min(maze.cols, col + cols) - left,
  }
}

/** The piece has those of the start and ends that lie in it. */
export function copyRect(maze: Maze, wanted: Rect): Piece {
  requireSquares(maze)
  const rect = onGrid(maze, wanted)
  if (rect.rows < 1 || rect.cols < 1) throw new InputError('The selection lies beside the maze. Drag it back first.')
  const { rows, cols } = rect
  const piece = createMaze({ shape: 'square', rows, cols }, maze.style)
  for (let row = 0, first = rect.row * maze.cols + rect.col; row < rows; row++, first += maze.cols) {
    piece.cells.set(maze.cells.subarray(first, first + cols), row * cols)
  }
  const uncut = piece.cells.slice()
  mendPassages(piece)
  const inPiece = (cell: number): number[] => {
    const position = positionIn(maze, rect, cell)
    return position ? [position[0] * cols + position[1]] : []
  }
  return { ...piece, uncut, start: inPiece(maze.start)[0] ?? NO_CELL, ends: maze.ends.flatMap(inPiece) }
}

/** Leaves open floor, with no thin wall on its edge. The outline and a border of blocks stay. */
export function clearRect(edit: Edit, rect: Rect): void {
  const { cells, style } = edit.maze
  const border = isBorder(edit.maze)
  forEachCellOf(edit.maze, rect, (cell) => {
    if (cells[cell] !== OUTSIDE && !border(cell)) edit.setKind(cell, FLOOR)
  })
  if (style === 'walls')
    forEachCellOf(edit.maze, rect, (cell) => FOUR_SIDES.forEach((side) => edit.setWall(cell, side, false)))
}

/** Lays a piece with its corner at a row and column, clipped by the grid and both outlines. The start and ends stay put. */
export function stamp(edit: Edit, piece: Piece, row: number, col: number): void {
  const { maze } = edit
  requireSquares(maze)
  requireSquares(piece)
  if (piece.style !== maze.style)
    throw new InputError('Blocks and thin walls do not mix. Convert one of the mazes first.')
  const { cells } = maze
  const bytes = piece.uncut ?? piece.cells
  const lay = (write: (cell: number, byte: number) => void): void =>
    forEachCellOf(maze, { row, col, rows: piece.rows, cols: piece.cols }, (cell, index) => {
      if (cells[cell] !== OUTSIDE && bytes[index] !== OUTSIDE) write(cell, bytes[index])
    })

  lay((cell, byte) => edit.setKind(cell, kindOf(byte) === SOLID ? SOLID : FLOOR))
  if (maze.style === 'blocks') return
  lay((cell, byte) => FOUR_SIDES.forEach((side) => edit.setWall(cell, side, !isOpen(byte, side))))
  lay((cell, byte) => byte === CROSSING_BYTE && edit.makeCrossing(cell))
}

/** Clears a rectangle and lays the piece that was made from it, whose start and ends take over from those in the rectangle. */
export function replaceRect(edit: Edit, rect: Rect, piece: Piece, row: number, col: number): void {
  const { maze, grid } = edit
  const carried = (cell: number): Position => {
    const [down, right] = gridOf(piece).positionOf(cell)
    return [row + down, col + right]
  }
  const start =
    piece.start !== NO_CELL ? carried(piece.start) : maze.start !== NO_CELL ? grid.positionOf(maze.start) : null
  const staying = maze.ends.filter((end) => !positionIn(maze, rect, end)).map(grid.positionOf)
  const ends = [...piece.ends.map(carried), ...staying]
  // Lifted, so that the piece can put a wall where they stood.
  edit.liftEndpoints()
  clearRect(edit, rect)
  stamp(edit, piece, row, col)
  settleEndpoints(edit, { start, ends }, 'clear it')
}

/** Visits the part of a rectangle that is on the grid. `index` counts through the whole rectangle, row by row. */
function forEachCellOf(maze: Maze, rect: Rect, visit: (cell: number, index: number) => void): void {
  const part = onGrid(maze, rect)
  for (let row = part.row; row < part.row + part.rows; row++) {
    for (let col = part.col; col < part.col + part.cols; col++) {
      visit(row * maze.cols + col, (row - rect.row) * rect.cols + col - rect.col)
    }
  }
}
