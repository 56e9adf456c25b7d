import { InputError } from '../../base/input-error'
import { checkCellCount } from '../../base/limits'
import { NO_CELL } from '../cell'
import type { Geometry } from '../geometry'
import type { Grid, Position } from '../grid'
import { ClassTable, type Side } from './class-table'
import type { ShapeKind, Size, Tiling } from './kind'

type Tiled = Pick<
  ShapeKind,
  'label' | 'noun' | 'icon' | 'isSquare' | 'usualSides' | 'lineAngle' | 'doorWidth' | 'cellArea' | 'hasCorners'
> & {
  tiling: Tiling
  /** Clockwise. */
  sideNames: readonly string[]
  leastCols?: number
}

/** A shape in rows and columns has most of its answers from its tiling. */
export function tiledShape({ sideNames, leastCols = 1, ...own }: Tiled): ShapeKind & { tiling: Tiling } {
  const { rowPitch, colPitch, extent } = own.tiling
  return {
    ...own,
    countCells({ rows, cols }) {
      if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || cols < 1) {
        throw new InputError(`Rows and columns are whole numbers from 1 up, not ${rows} × ${cols}.`)
      }
      if (cols < leastCols) throw new InputError(`${own.label}s need at least ${leastCols} columns.`)
      checkCellCount(rows * cols)
      return rows * cols
    },
    buildGrid: (size) => tiledGrid(size, own.tiling),
    sizeOfBox(width, height) {
      const two = extent(2, 2)
      const fit = (spare: number, pitch: number): number => 2 + Math.max(0, Math.floor(spare / pitch))
      return { rows: fit(height - two.height, rowPitch), cols: fit(width - two.width, colPitch) }
    },
    axes: ['Row', 'column'],
    sideName: (_cell, side) => sideNames[side],
    cellToward({ positionOf, cellOf }, cell, [down, right]) {
      const [row, col] = positionOf(cell)
      return cellOf(row + down, col + right)
    },
    floorWidth: () => 1,
    wallReach: 0.5,
  }
}

function tiledGrid({ rows, cols }: Size, tiling: Tiling): Grid {
  const cellOf = (row: number, col: number): number =>
    row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NO_CELL
  const rowOf = (cell: number): number => Math.floor(cell / cols)

  const table = new ClassTable()
  const classAt = (row: number, col: number): number =>
    table.classFor(
      tiling.steps(row, col).flatMap((step, side, { length }): Side[] => {
        if (!step) return []
        const offset = cellOf(row + step[0], col + step[1]) === NO_CELL ? 0 : step[0] * cols + step[1]
        return [{ side, offset, back: (side + length / 2) % length }]
      }),
    )
  const classOf = classesOf(rows, cols, classAt)

  const geometry: Geometry = {
    ...tiling.extent(rows, cols),
    centreX: (cell) => tiling.centreX(rowOf(cell), cell % cols),
    centreY: (cell) => tiling.centreY(rowOf(cell), cell % cols),
    edge: (cell, side) => ({
      from: tiling.corner(rowOf(cell), cell % cols, side),
      to: tiling.corner(rowOf(cell), cell % cols, side + 1),
    }),
    cellAt: (x, y) => tiling.locate(x, y, cellOf),
    forEachCellIn(box, visit) {
      // A hexagon or triangle reaches into the next row's or column's band.
      const firstCol = Math.max(0, Math.floor(box.left / tiling.colPitch) - 1)
      const lastCol = Math.min(cols - 1, Math.floor(box.right / tiling.colPitch))
      const lastRow = Math.min(rows - 1, Math.floor(box.bottom / tiling.rowPitch))
      for (let row = Math.max(0, Math.floor(box.top / tiling.rowPitch) - 1); row <= lastRow; row++) {
        for (let col = firstCol; col <= lastCol; col++) visit(row * cols + col)
      }
    },
  }

  return {
    rows,
    cols,
    size: rows * cols,
    classOf,
    ...table.finish(),
    searchOrder: tiling.searchOrder,
    geometry,
    positionOf: (cell): Position => [rowOf(cell), cell % cols],
    cellOf,
    leastSteps: (from, to) => tiling.leastSteps(rowOf(from), from % cols, rowOf(to), to % cols),
  }
}

function classesOf(rows: number, cols: number, classAt: (row: number, col: number) => number): Uint16Array {
  const classOf = new Uint16Array(rows * cols)
  const classify = (row: number, col: number): number => (classOf[row * cols + col] = classAt(row, col))
  const fillRow = (row: number): void => fillRepeating(classOf, row * cols, cols, 1, (col) => classify(row, col))
  const isInsideAlike = Math.min(rows, cols) > 3 && classAt(1, 1) + classAt(1, 2) + classAt(2, 1) === 0
  if (!isInsideAlike) fillRepeating(classOf, 0, rows, cols, fillRow)
  else {
    // The inside is class 0 already, and memory that is never written costs neither time nor room.
    const [west, east] = [classAt(1, 0), classAt(1, cols - 1)]
    for (let first = cols; first < classOf.length; first += cols)
      [classOf[first], classOf[first + cols - 1]] = [west, east]
    fillRow(0)
    fillRow(rows - 1)
  }
  return classOf
}

/** Writes `count` items of `stride` values. All but the first and last repeat in pairs, so they are copied. */
function fillRepeating(
  values: Uint16Array,
  start: number,
  count: number,
  stride: number,
  write: (item: number) => void,
): void {
  for (let item = 0; item < Math.min(3, count); item++) write(item)
  const first = start + stride
  const end = start + (count - 1) * stride
  for (let done = 2 * stride; first + done < end; done *= 2) {
    values.copyWithin(first + done, first, Math.min(first + done, end - done))
  }
  write(count - 1)
}
