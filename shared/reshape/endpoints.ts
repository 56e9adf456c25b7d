import { InputError } from '../base/input-error'
import { isFloor, NO_CELL, OUTSIDE } from '../maze/cell'
import type { Edit } from '../maze/edit'
import { centreOf } from '../maze/geometry'
import { hasFloorSpace, type Position } from '../maze/grid'
import { nearestCell } from './nearest-cell'

/** Where a start and ends should be. A position may be off the grid. */
export interface Destinations {
  start: Position | null
  ends: Position[]
}

/** Places the start and ends in a maze that has none. One whose place is gone or taken goes to the nearest floor. */
export function settleEndpoints(edit: Edit, { start, ends }: Destinations, onWall: 'clear it' | 'move off'): void {
  const { maze, grid } = edit
  const taken = new Set<number>()
  const isVacant = (cell: number): boolean =>
    cell !== NO_CELL && maze.cells[cell] !== OUTSIDE && hasFloorSpace(grid, cell) && !taken.has(cell)
  const claim = (cell: number): number => (isVacant(cell) && taken.add(cell) ? cell : NO_CELL)
  const claimNear = ([row, col]: Position): number => {
    const rowOnGrid = clamp(row, grid.rows)
    // On a circle, an index past the end of its ring has no cell.
    const onGrid = Math.max(grid.cellOf(rowOnGrid, clamp(col, grid.cols)), grid.cellOf(rowOnGrid, 0))
    const point = centreOf(grid.geometry, onGrid)
    const floor = nearestCell(grid.geometry, point, (cell) => isFloor(maze.cells[cell]) && isVacant(cell))
    const cell = claim(floor === NO_CELL ? nearestCell(grid.geometry, point, isVacant) : floor)
    if (cell === NO_CELL) throw new InputError('That would leave no room for the start and the end.')
    return cell
  }

  const claimAt = (position: Position): number => {
    const cell = grid.cellOf(...position)
    return onWall === 'move off' && !isFloor(maze.cells[cell]) ? NO_CELL : claim(cell)
  }

  const startCell = start ? claimAt(start) : NO_CELL
  const endCells = ends.map(claimAt).filter((cell) => cell !== NO_CELL)
  if (start) edit.placeStart(startCell === NO_CELL ? claimNear(start) : startCell)
  edit.placeEnds(endCells.length === 0 && ends.length > 0 ? [claimNear(ends[0])] : endCells)
}

const clamp = (index: number, count: number): number => Math.max(0, Math.min(index, count - 1))
