import { formatCount } from '../counts'
import { InputError } from '../input-error'
import { checkCellCount, LIMITS } from '../limits'
import type { Grid, GridSize } from './grid'
import { circleGrid, ringSizes } from './shapes/circle'
import { hex } from './shapes/hex'
import { square } from './shapes/square'
import { tiledGrid } from './shapes/tiling'
import { triangle } from './shapes/triangle'

export const TILINGS = { square, hex, triangle }

/** How many cells such a grid has. Refuses a size that is impossible or past the limits, and allocates nothing. */
export function countCells({ shape, rows, cols }: GridSize): number {
  if (shape === 'circle') {
    if (!Number.isInteger(rows) || rows < 2 || rows > LIMITS.rings) {
      throw new InputError(`A circle has from 2 to ${formatCount(LIMITS.rings)} rings, not ${rows}.`)
    }
    return ringSizes(rows).reduce((sum, size) => sum + size)
  }
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || cols < 1) {
    throw new InputError(`Rows and columns are whole numbers from 1 up, not ${rows} × ${cols}.`)
  }
  if (shape === 'triangle' && cols < 2) throw new InputError('Triangles need at least 2 columns.')
  checkCellCount(rows * cols)
  return rows * cols
}

/** The most recently used grid is last. */
const cache: Grid[] = []
const MOST_CACHED_GRIDS = 64
const MOST_CACHED_CELLS = 24_000_000

/** A maze's grid. It is derived, never stored, so that a maze stays plain data that can cross processes. */
export function gridOf(size: GridSize): Grid {
  const { shape, rows, cols } = size
  const at = cache.findLastIndex(
    (grid) => grid.shape === shape && grid.rows === rows && (shape === 'circle' || grid.cols === cols),
  )
  if (at >= 0 && at === cache.length - 1) return cache[at]
  const grid = at >= 0 ? cache.splice(at, 1)[0] : buildGrid(size)
  cache.push(grid)
  return grid
}

function buildGrid(size: GridSize): Grid {
  countCells(size)
  // Two stay whatever their size: work on blocks often goes back and forth between them and their rooms.
  const tooMany = (): boolean =>
    cache.length >= MOST_CACHED_GRIDS || cache.reduce((sum, grid) => sum + grid.size, 0) > MOST_CACHED_CELLS
  while (cache.length > 1 && tooMany()) cache.shift()
  return size.shape === 'circle' ? circleGrid(size.rows) : tiledGrid(size, TILINGS[size.shape])
}
