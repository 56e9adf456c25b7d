import { KIND, NO_CELL } from '../maze/cell'
import { Edit } from '../maze/edit'
import { copyMaze, type Maze } from '../maze/maze'
import { copyRect, replaceRect, requireSquares, type Piece, type Rect } from './selection'

export type Turn = 'flip-horizontal' | 'flip-vertical' | 'rotate-clockwise' | 'rotate-anticlockwise'

interface Motion {
  swapsAxes: boolean
  /** Where north, east, south and west go. */
  sides: number[]
  /** Where a cell goes, as `first + row * perRow + col * perCol`. */
  steps(rows: number, cols: number): [first: number, perRow: number, perCol: number]
}

const MOTIONS: Record<Turn, Motion> = {
  'flip-horizontal': { swapsAxes: false, sides: [0, 3, 2, 1], steps: (_rows, cols) => [cols - 1, cols, -1] },
  'flip-vertical': { swapsAxes: false, sides: [2, 1, 0, 3], steps: (rows, cols) => [(rows - 1) * cols, -cols, 1] },
  'rotate-clockwise': { swapsAxes: true, sides: [1, 2, 3, 0], steps: (rows) => [rows - 1, -1, rows] },
  'rotate-anticlockwise': {
    swapsAxes: true,
    sides: [3, 0, 1, 2],
    steps: (rows, cols) => [(cols - 1) * rows, 1, -rows],
  },
}

/** Where a rectangle lies once it is turned: about its middle, and then pushed back onto the grid as far as it fits. */
export function turnedRect(maze: Maze, rect: Rect, turn: Turn): Rect {
  if (!MOTIONS[turn].swapsAxes) return rect
  const shift = Math.trunc((rect.rows - rect.cols) / 2)
  const rows = Math.min(rect.cols, maze.rows)
  const cols = Math.min(rect.rows, maze.cols)
  const row = Math.max(0, Math.min(rect.row + shift, maze.rows - rows))
  return { row, col: Math.max(0, Math.min(rect.col - shift, maze.cols - cols)), rows, cols }
}

/** A new maze, with all of it or one rectangle turned. */
export function turnMaze(maze: Maze, turn: Turn, rect?: Rect): Maze {
  requireSquares(maze)
  if (!rect || rect.rows * rect.cols === maze.cells.length) return turnPiece(maze, turn)
  const turned = copyMaze(maze)
  const { row, col } = turnedRect(maze, rect, turn)
  replaceRect(new Edit(turned), rect, turnPiece(copyRect(maze, rect), turn), row, col)
  return turned
}

function turnPiece(piece: Piece, turn: Turn): Piece {
  const { rows, cols, start, ends, uncut } = piece
  const { swapsAxes, sides, steps } = MOTIONS[turn]
  const [first, perRow, perCol] = steps(rows, cols)
  const turnedBytes = Uint8Array.from({ length: 256 }, (_, byte) =>
    sides.reduce((turned, to, from) => turned | (((byte >> from) & 1) << to), byte & KIND),
  )
  const turnCell = (cell: number): number => first + Math.floor(cell / cols) * perRow + (cell % cols) * perCol
  const turnCells = (cells: Uint8Array): Uint8Array => {
    const turned = new Uint8Array(cells.length)
    for (let cell = 0; cell < cells.length; cell++) turned[turnCell(cell)] = turnedBytes[cells[cell]]
    return turned
  }
  return {
    ...piece,
    ...(swapsAxes && { rows: cols, cols: rows }),
    ...(uncut && { uncut: turnCells(uncut) }),
    cells: turnCells(piece.cells),
    start: start === NO_CELL ? NO_CELL : turnCell(start),
    ends: ends.map(turnCell),
  }
}
