import { type GridSize, type Shape, shapeOf } from '../maze/shapes/list'

/** The largest grid that fits a box, in maze units, where a corridor is about 1 wide. */
export const sizeOfBox = (shape: Shape, width: number, height: number): GridSize => ({
  shape,
  ...shapeOf({ shape }).sizeOfBox(width, height),
})

/** An outline leaves about half of its box empty, and needs some rooms to be recognised. */
const MORE_FOR_AN_OUTLINE = 10

/**
 * The size that a level chooses: 10 × 10 for easy (aim 0), and 10 more a side for each level up, or about as many rooms.
 * Around an outline, whose `proportion` is its width over its height, the box is larger.
 */
export function usualSize(shape: Shape, aim: number, proportion?: number): GridSize {
  const side = Math.round(10 + 10 * aim)
  if (shapeOf({ shape }).round)
    return { shape, rows: Math.round(0.56 * (proportion ? side + MORE_FOR_AN_OUTLINE : side)), cols: 1 }
  if (!proportion) return { shape, rows: side, cols: side }
  const height = (side + MORE_FOR_AN_OUTLINE) / Math.sqrt(proportion)
  return sizeOfBox(shape, height * proportion, height)
}
