import type { Tiling } from './kind'
import { tiledShape } from './tiling'

/*
 *    5 / \ 0      Points up. Odd rows sit half a cell to the right.
 *   4 |   | 1
 *    3 \ / 2
 */
const stepsWithShift = (shift: number): [number, number][] => [
  [-1, shift],
  [0, 1],
  [1, shift],
  [1, shift - 1],
  [0, -1],
  [-1, shift - 1],
]
const STEPS = [stepsWithShift(0), stepsWithShift(1)]

const RADIUS = 1 / Math.sqrt(3)
const ROW_PITCH = 1.5 * RADIUS
const CORNER_X = [0, 0.5, 0.5, 0, -0.5, -0.5, 0]
const CORNER_Y = [-1, -0.5, 0.5, 1, 0.5, -0.5, -1]

const centreX = (row: number, col: number): number => col + 0.5 + (row & 1) / 2
const centreY = (row: number): number => RADIUS + row * ROW_PITCH
const colNearest = (row: number, x: number): number => Math.floor(x - (row & 1) / 2)
const squaredDistance = (row: number, x: number, y: number): number =>
  (x - centreX(row, colNearest(row, x))) ** 2 + (y - centreY(row)) ** 2

const tiling: Tiling = {
  steps: (row) => STEPS[row & 1],
  searchOrder: [5, 0, 3, 2, 4, 1],
  rowPitch: ROW_PITCH,
  colPitch: 1,
  extent: (rows, cols) => ({ width: cols + (rows > 1 ? 0.5 : 0), height: rows * ROW_PITCH + RADIUS / 2 }),
  centreX,
  centreY,
  corner: (row, col, corner) => ({
    x: centreX(row, col) + CORNER_X[corner],
    y: centreY(row) + CORNER_Y[corner] * RADIUS,
  }),
  locate(x, y, found) {
    const above = Math.floor((y - RADIUS) / ROW_PITCH)
    const row = squaredDistance(above, x, y) < squaredDistance(above + 1, x, y) ? above : above + 1
    return found(row, colNearest(row, x))
  },
  leastSteps(fromRow, fromCol, toRow, toCol) {
    const down = Math.abs(toRow - fromRow)
    return Math.max(down, Math.abs(centreX(toRow, toCol) - centreX(fromRow, fromCol)) + down / 2)
  },
  ownSides: [4, 5, 0],
  straightOn: () => null,
  fitsShifted: (down) => down % 2 === 0,
}

export const hex = tiledShape({
  label: 'Hexagon',
  noun: 'hexagons',
  icon: 'M12 2l8.7 5v10L12 22l-8.7-5V7z',
  sideNames: ['up right', 'right', 'down right', 'down left', 'left', 'up left'],
  usualSides: 6,
  lineAngle: Math.PI / 6,
  doorWidth: 0.57,
  cellArea: ROW_PITCH,
  hasCorners: false,
  tiling,
})
