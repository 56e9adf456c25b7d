import { counted, formatCount } from '../../base/counts'
import { circle } from './circle'
import { hex } from './hex'
import type { ShapeKind, Size } from './kind'
import { organic } from './organic'
import { square } from './square'
import { triangle } from './triangle'

const LIST = { square, hex, triangle, circle, organic }

export type Shape = keyof typeof LIST
export const SHAPES = Object.keys(LIST) as [Shape, ...Shape[]]

export interface GridSize extends Size {
  shape: Shape
}

/** Ask this, and never compare a shape's name. */
export const shapeOf = ({ shape }: { shape: Shape }): ShapeKind => LIST[shape]

export const isSquare = (size: { shape: Shape }): boolean => shapeOf(size).isSquare === true

/** As in "20 × 30 rooms", or "12 rings". */
export function describeSize(size: GridSize, cells: string): string {
  const { round, isScattered } = shapeOf(size)
  if (isScattered) return `${formatCount(size.rows * size.cols)} ${cells}`
  return round ? counted(size.rows, round.rowNoun) : `${formatCount(size.rows)} × ${formatCount(size.cols)} ${cells}`
}
