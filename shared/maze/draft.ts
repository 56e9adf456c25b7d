import { NO_CELL } from './cell'
import { sideToward, type Position } from './grid'
import { gridOf } from './grid-of'
import { type GridSize, isSquare } from './shapes/list'

/** A drawn route's cells: its first stretch that lies on the grid and has no gap. */
export function draftCells(size: GridSize, draft: readonly Position[] = []): number[] {
  const grid = gridOf(size)
  const cells: number[] = []
  for (const place of draft) {
    const cell = grid.cellOf(...place)
    const goesOn = cell !== NO_CELL && (cells.length === 0 || sideToward(grid, cells[cells.length - 1], cell) >= 0)
    if (goesOn) cells.push(cell)
    else if (cells.length > 0) break
  }
  return cells
}

export const draftOf = (size: GridSize, cells: readonly number[]): Position[] | undefined =>
  cells.length > 0 ? cells.map(gridOf(size).positionOf) : undefined

/** Blocks have a doorway between two rooms, and thin walls have none. */
export function carryDraft(
  draft: Position[],
  to: GridSize,
  move: (place: Position) => Position,
): Position[] | undefined {
  const withHalfSteps = draft.map(move).flatMap(([row, col], index, places): Position[] => {
    const [lastRow, lastCol] = places[index - 1] ?? [row, col]
    const skipsOne = isSquare(to) && Math.abs(row - lastRow) + Math.abs(col - lastCol) === 2
    return [...(skipsOne ? [[(row + lastRow) / 2, (col + lastCol) / 2] as Position] : []), [row, col]]
  })
  return draftOf(
    to,
    draftCells(
      to,
      withHalfSteps.filter((place) => place.every(Number.isInteger)),
    ),
  )
}
