import { formatCount } from '../../base/counts'
import { InputError } from '../../base/input-error'
import { LIMITS } from '../../base/limits'
import { listSides, NO_CELL } from '../cell'
import { centreOf, distance } from '../geometry'
import { innerSidesOf, neighbour, type Grid } from '../grid'
import { ClassTable } from './class-table'
import type { ShapeKind } from './kind'
import { square } from './square'

/** The side of the square that a room stands for. A maze's box is one of these larger each way, for its rim. */
export const ORGANIC_PITCH = 1.1

/** Cells in one row, with no sides: where they lie, and which touch, is in the maze's mesh. */
function bareGrid({ rows, cols }: { rows: number; cols: number }): Grid {
  const table = new ClassTable()
  table.classFor([])
  const row = square.buildGrid({ rows, cols })
  return {
    ...row,
    classOf: new Uint16Array(row.size),
    ...table.finish(),
    searchOrder: [0, 1, 2, 3, 4, 5],
    leastSteps: () => 0,
  }
}

export const organic: ShapeKind = {
  label: 'Organic',
  noun: 'organic cells',
  icon: 'M10 3c4-1 9 1 10.5 5s-1 6-1.5 9s-5 5-9 4s-7-4-7-8s3-9 7-10z',
  isScattered: true,
  countCells(size) {
    const count = square.countCells(size)
    if (count > LIMITS.meshCells) {
      throw new InputError(
        `${formatCount(count)} organic cells are more than the limit of ${formatCount(LIMITS.meshCells)}.`,
      )
    }
    return count
  },
  buildGrid: bareGrid,
  sizeOfBox: (width, height) => square.sizeOfBox(width / ORGANIC_PITCH - 1, height / ORGANIC_PITCH - 1),
  axes: [null, 'Cell'],
  sideName: (_cell, side) => `side ${side + 1}`,
  cellToward(grid, cell, [down, right]) {
    const from = centreOf(grid.geometry, cell)
    const alongArrow = (next: number): number => {
      const to = centreOf(grid.geometry, next)
      return ((to.x - from.x) * right + (to.y - from.y) * down) / distance(from, to)
    }
    const beside = listSides(innerSidesOf(grid, cell)).map((side) => neighbour(grid, cell, side))
    return beside.filter((next) => alongArrow(next) > 0).sort((a, b) => alongArrow(b) - alongArrow(a))[0] ?? NO_CELL
  },
  usualSides: 4,
  lineAngle: Math.PI / 12,
  doorWidth: 0.57,
  cellArea: ORGANIC_PITCH ** 2,
  floorWidth: () => 1,
  hasCorners: false,
  wallReach: 0.5,
}
