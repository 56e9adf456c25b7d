import * as fc from 'fast-check'
import { CROSSING_BYTE, FOUR_SIDES, isOpen, kindOf } from '@shared/maze/cell'
import { neighbour } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { at } from './window'

const OPPOSITES = {
  'flip-horizontal': 'flip-horizontal',
  'flip-vertical': 'flip-vertical',
  'rotate-clockwise': 'rotate-anticlockwise',
  'rotate-anticlockwise': 'rotate-clockwise',
}
export const TURNS = Object.keys(OPPOSITES)

/** A turn, or a move down and to the right. */
const shift = fc.integer({ min: -3, max: 3 })
export const anyStep = fc.oneof(fc.constantFrom(...TURNS), fc.tuple(shift, shift))
export const inverseOf = (steps) => steps.toReversed().map((step) => OPPOSITES[step] ?? [-step[0], -step[1]])

const useSelection = async () => (await import('../../../renderer/stores/selection')).useSelection()

export async function selectIn({ editor }, { row, col, rows, cols }) {
  editor.choose((await import('../../../renderer/tools/select')).select)
  const selection = await useSelection()
  selection.select({ left: col, top: row, right: col + cols, bottom: row + rows })
  return selection
}

export async function take({ editor }, step) {
  const selection = await useSelection()
  if (typeof step === 'string') return selection.turn(step)
  const [x, y] = [selection.rect!.col + 0.5, selection.rect!.row + 0.5]
  editor.press(at(x, y))
  editor.drag([at(x + 1, y - 1)])
  editor.drag([at(x + step[1], y + step[0])])
  await editor.release()
}

/** The cells outside some rectangles that differ in their kind, or in a wall that is not on the edge of one. */
export function changedOutside(before, after, rects) {
  const grid = gridOf(before)
  const isOutside = (cell) => {
    const [row, col] = grid.positionOf(cell)
    return rects.every((r) => row < r.row || row >= r.row + r.rows || col < r.col || col >= r.col + r.cols)
  }
  return [...before.cells.keys()].filter((cell) => {
    const [was, is] = [before.cells[cell], after.cells[cell]]
    const sides = FOUR_SIDES.filter((side) => isOpen(was, side) !== isOpen(is, side))
    // A crossing on the edge is none without all four of its sides.
    const keepsKind = kindOf(was) === kindOf(is) || (was === CROSSING_BYTE && sides.length > 0)
    return isOutside(cell) && (!keepsKind || sides.some((side) => isOutside(neighbour(grid, cell, side))))
  })
}
