import { EAST, NORTH, SOUTH, WEST } from '../cell'
import type { Tiling } from './kind'
import { tiledShape } from './tiling'

export const SQUARE_STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const

export const SQUARE_SIDE_NAMES = ['up', 'right', 'down', 'left']

const CORNER_X = [0, 1, 1, 0, 0]
const CORNER_Y = [0, 0, 1, 1, 0]

const tiling: Tiling = {
  steps: () => SQUARE_STEPS,
  searchOrder: [NORTH, SOUTH, WEST, EAST],
  rowPitch: 1,
  colPitch: 1,
  extent: (rows, cols) => ({ width: cols, height: rows }),
  centreX: (_row, col) => col + 0.5,
  centreY: (row) => row + 0.5,
  corner: (row, col, corner) => ({ x: col + CORNER_X[corner], y: row + CORNER_Y[corner] }),
  locate: (x, y, found) => found(Math.floor(y), Math.floor(x)),
  leastSteps: (fromRow, fromCol, toRow, toCol) => Math.abs(toRow - fromRow) + Math.abs(toCol - fromCol),
  ownSides: [WEST, NORTH],
  straightOn: (side) => SQUARE_STEPS[side === NORTH ? EAST : NORTH],
  fitsShifted: () => true,
}

export const square = tiledShape({
  label: 'Square',
  noun: 'squares',
  icon: 'M3.5 3.5h17v17h-17z',
  isSquare: true,
  sideNames: SQUARE_SIDE_NAMES,
  usualSides: 4,
  lineAngle: Math.PI / 2,
  doorWidth: 1,
  cellArea: 1,
  hasCorners: true,
  tiling,
})
