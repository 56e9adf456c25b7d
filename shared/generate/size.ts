import type { GridSize, Shape } from '../maze/grid'
import { TILINGS } from '../maze/grid-of'

/** The largest grid that fits a box, in maze units, where a corridor is about 1 wide. */
export function sizeOfBox(shape: Shape, width: number, height: number): GridSize {
  if (shape === 'circle') return { shape, rows: Math.max(2, Math.floor(Math.min(width, height) / 2)), cols: 1 }
  const { rowPitch, colPitch, extent } = TILINGS[shape]
  const two = extent(2, 2)
  const fit = (spare: number, pitch: number): number => 2 + Math.max(0, Math.floor(spare / pitch))
  return { shape, rows: fit(height - two.height, rowPitch), cols: fit(width - two.width, colPitch) }
}

/** An outline leaves about half of its box empty, and needs some rooms to be recognised. */
const MORE_FOR_AN_OUTLINE = 10

/**
 * The size that a level chooses: 10 × 10 for easy (aim 0), 20 × 20 for medium and 30 × 30 for hard, or about as many rooms.
 * Around an outline, whose `proportion` is its width over its height, the box is larger.
 */
export function usualSize(shape: Shape, aim: number, proportion?: number): GridSize {
  const side = Math.round(10 + 10 * aim)
  if (shape === 'circle')
    return { shape, rows: Math.round(0.56 * (proportion ? side + MORE_FOR_AN_OUTLINE : side)), cols: 1 }
  if (!proportion) return { shape, rows: side, cols: side }
  const height = (side + MORE_FOR_AN_OUTLINE) / Math.sqrt(proportion)
  return sizeOfBox(shape, height * proportion, height)
}
