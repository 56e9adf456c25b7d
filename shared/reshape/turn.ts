import { KIND, NO_CELL } from '../maze/cell'
import { carryDetails, type Move } from '../maze/details'
import type { GridSize } from '../maze/shapes/list'
import { SQUARE_STEPS } from '../maze/shapes/square'
import { requireSquares, type Piece } from './selection'
import { turnMesh } from './turn-mesh'

/** One of the eight ways for a rectangle to lie: first its rows and columns may change places, then each may be reversed. */
export interface Orientation {
  swapsAxes: boolean
  flipsRows: boolean
  flipsCols: boolean
}

export const UNTURNED: Orientation = { swapsAxes: false, flipsRows: false, flipsCols: false }

const TURNS = {
  'flip-horizontal': { ...UNTURNED, flipsCols: true },
  'flip-vertical': { ...UNTURNED, flipsRows: true },
  'rotate-clockwise': { ...UNTURNED, swapsAxes: true, flipsCols: true },
  'rotate-anticlockwise': { ...UNTURNED, swapsAxes: true, flipsRows: true },
} satisfies Record<string, Orientation>

export type Turn = keyof typeof TURNS

export function afterTurn(before: Orientation, turn: Turn): Orientation {
  const { swapsAxes, flipsRows, flipsCols } = TURNS[turn]
  return {
    swapsAxes: swapsAxes !== before.swapsAxes,
    flipsRows: flipsRows !== (swapsAxes ? before.flipsCols : before.flipsRows),
    flipsCols: flipsCols !== (swapsAxes ? before.flipsRows : before.flipsCols),
  }
}

const moveOf =
  ({ swapsAxes, flipsRows, flipsCols }: Orientation, { rows, cols }: Omit<GridSize, 'shape'>): Move =>
  (place) => {
    const [row, col] = swapsAxes ? place.toReversed() : place
    return [flipsRows ? rows - 1 - row : row, flipsCols ? cols - 1 - col : col]
  }

/** A new maze, or a new piece. */
export function turned(piece: Piece, orientation: Orientation): Piece {
  requireSquares(piece)
  const { rows, cols, start, ends, uncut } = piece
  const size = orientation.swapsAxes ? { rows: cols, cols: rows } : { rows, cols }
  const move = moveOf(orientation, size)
  const indexAt = (row: number, col: number): number =>
    move([row, col]).reduce((down, right) => down * size.cols + right)
  const first = indexAt(0, 0)
  const [perRow, perCol] = [indexAt(1, 0) - first, indexAt(0, 1) - first]
  const sides = SQUARE_STEPS.map((step) => {
    const [down, right] = moveOf(orientation, { rows: 1, cols: 1 })([...step])
    return SQUARE_STEPS.findIndex((other) => other[0] === down && other[1] === right)
  })
  const turnedBytes = Uint8Array.from({ length: 256 }, (_, byte) =>
    sides.reduce((sum, to, from) => sum | (((byte >> from) & 1) << to), byte & KIND),
  )
  const turnCell = (cell: number): number => first + Math.floor(cell / cols) * perRow + (cell % cols) * perCol
  const turnCells = (cells: Uint8Array): Uint8Array => {
    const result = new Uint8Array(cells.length)
    for (let cell = 0; cell < cells.length; cell++) result[turnCell(cell)] = turnedBytes[cells[cell]]
    return result
  }
  const cells = {
    ...piece,
    ...size,
    cells: turnCells(piece.cells),
    start: start === NO_CELL ? NO_CELL : turnCell(start),
    ends: ends.map(turnCell),
  }
  const mesh = piece.mesh && turnMesh(piece.mesh, move, turnCell)
  return {
    ...carryDetails(piece, { ...cells, ...{ mesh } }, move),
    ...(mesh && { mesh }),
    ...(uncut && { uncut: turnCells(uncut) }),
  }
}
