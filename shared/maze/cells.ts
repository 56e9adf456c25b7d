import type { GridSize } from './shapes/list'

/** `walls` stand between rooms. In `blocks` (squares only) a wall is a whole cell, and floor is open to all floor beside it. */
export const WALL_STYLES = ['walls', 'blocks'] as const
export type WallStyle = (typeof WALL_STYLES)[number]

/** A maze without its details. */
export interface Cells extends GridSize {
  style: WallStyle
  /** One byte a cell, row by row: see `cell.ts`. */
  cells: Uint8Array
  /** NO_CELL until it is placed. */
  start: number
  /** Usually one. They count as one place: a route stops at the first. */
  ends: number[]
}
