import { NORTH, SOUTH, WEST } from '../cell'
import { square, SQUARE_SIDE_NAMES, SQUARE_STEPS } from './square'
import type { Step, Tiling } from './kind'
import { tiledShape } from './tiling'

/*
 *    /\‾‾/\      Squares with a side missing: a triangle that points up has no north,
 *   /__\/__\     and one that points down has no south. The first cell points up.
 */
const without = (missing: number): ReturnType<Tiling['steps']> =>
  SQUARE_STEPS.map((step, side) => (side === missing ? null : step))
const STEPS = [without(NORTH), without(SOUTH)]

// The circle inside a triangle is 1 across.
const HEIGHT = 1.5
const HALF_BASE = Math.sqrt(3) / 2
const CORNER_X = [
  [1, 1, 2, 0, 1],
  [0, 2, 1, 1, 0],
]
const CORNER_Y = [0, 0, 1, 1, 0]

const pointsDown = (row: number, col: number): number => (row + col) & 1

const TWO_RIGHT: Step = [0, 2]
const UP_RIGHT: Step = [-1, 1]
const UP_LEFT: Step = [-1, -1]

const tiling: Tiling = {
  steps: (row, col) => STEPS[pointsDown(row, col)],
  searchOrder: square.tiling.searchOrder,
  rowPitch: HEIGHT,
  colPitch: HALF_BASE,
  extent: (rows, cols) => ({ width: (cols + 1) * HALF_BASE, height: rows * HEIGHT }),
  centreX: (_row, col) => (col + 1) * HALF_BASE,
  centreY: (row, col) => row * HEIGHT + (pointsDown(row, col) ? 0.5 : 1),
  corner: (row, col, corner) => ({
    x: (col + CORNER_X[pointsDown(row, col)][corner]) * HALF_BASE,
    y: (row + CORNER_Y[corner]) * HEIGHT,
  }),
  locate(x, y, found) {
    const row = Math.floor(y / HEIGHT)
    const col = Math.floor(x / HALF_BASE)
    const depth = y / HEIGHT - row
    const westSideAt = pointsDown(row, col) ? depth : 1 - depth
    return found(row, x / HALF_BASE - col >= westSideAt ? col : col - 1)
  },
  leastSteps: square.tiling.leastSteps,
  ownSides: [WEST, NORTH],
  straightOn: (side, row, col) => (side === NORTH ? TWO_RIGHT : pointsDown(row, col) ? UP_LEFT : UP_RIGHT),
  fitsShifted: (down, right) => (down + right) % 2 === 0,
}

export const triangle = tiledShape({
  label: 'Triangle',
  noun: 'triangles',
  icon: 'M12 3l10 17.5H2z',
  sideNames: SQUARE_SIDE_NAMES,
  leastCols: 2,
  usualSides: 3,
  lineAngle: Math.PI / 6,
  doorWidth: 1,
  cellArea: HEIGHT * HALF_BASE,
  hasCorners: false,
  tiling,
})
