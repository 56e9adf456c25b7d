import type { Edit } from '../maze/edit'
import type { GridSize } from '../maze/shapes/list'
import { clearRect, copyRect, replaceRect, stamp, type Piece, type Rect } from './selection'
import { turned, UNTURNED, type Orientation } from './turn'

/**
 * A part that floats above a maze. It is always laid on the maze as it was before, from where it was first, so that
 * the places where it has been meanwhile leave no trace.
 */
export interface Floating {
  /** Where it was lifted from, or first pasted. */
  first: Rect
  /** Only for a part from elsewhere. */
  piece?: Piece
  down: number
  right: number
  orientation: Orientation
}

export const floatingAt = (first: Rect, piece?: Piece): Floating => ({
  first,
  piece,
  down: 0,
  right: 0,
  orientation: UNTURNED,
})

/** Whether it is a part of the maze that lies just as it was. */
export const isAtHome = ({ piece, down, right, orientation }: Floating): boolean =>
  !piece && down === 0 && right === 0 && !Object.values(orientation).includes(true)

/** All of it, which may hang over the maze's edge. On its side, it has turned about its middle, and back onto the grid. */
export function placeOf({ first, down, right, orientation }: Floating, maze: GridSize): Rect {
  if (!orientation.swapsAxes) return { ...first, row: first.row + down, col: first.col + right }
  const shift = Math.trunc((first.rows - first.cols) / 2)
  const row = Math.max(0, Math.min(first.row + shift, maze.rows - first.cols))
  const col = Math.max(0, Math.min(first.col - shift, maze.cols - first.rows))
  return { row: row + down, col: col + right, rows: first.cols, cols: first.rows }
}

export function layDown(edit: Edit, floating: Floating): void {
  if (isAtHome(floating)) return
  const { first, piece, orientation } = floating
  const { row, col } = placeOf(floating, edit.maze)
  if (piece) stamp(edit, turned(piece, orientation), row, col)
  else replaceRect(edit, first, turned(copyRect(edit.maze, first), orientation), row, col)
}

/** Leaves what lies under it as it is. */
export function takeAway(edit: Edit, { first, piece }: Floating): void {
  if (!piece) clearRect(edit, first)
}
