import type { Grid } from './grid'
import type { Mesh } from './mesh'
import { meshGrid } from './mesh-grid'
import { shapeOf, type GridSize, type Shape } from './shapes/list'

/** How many cells such a grid has. Refuses a size that is impossible or past the limits, and allocates nothing. */
export const countCells = (size: GridSize): number => shapeOf(size).countCells(size)

/** The most recently used grid is last. */
const cache: { shape: Shape; grid: Grid }[] = []
const MOST_CACHED_GRIDS = 64
const MOST_CACHED_CELLS = 24_000_000

/** A maze's grid. It is derived, never stored, so that a maze stays plain data that can cross processes. */
export function gridOf(size: GridSize & { mesh?: Mesh }): Grid {
  const { mesh } = size
  return mesh ? meshGrids.getOrInsertComputed(mesh, () => meshGrid(mesh, plainGrid(size))) : plainGrid(size)
}

/** A mesh is never changed, only replaced. */
const meshGrids = new WeakMap<Mesh, Grid>()

function plainGrid(size: GridSize): Grid {
  const { shape, rows, cols } = size
  const at = cache.findLastIndex(
    (known) => known.shape === shape && known.grid.rows === rows && (known.grid.cols === cols || shapeOf(size).round),
  )
  if (at >= 0 && at === cache.length - 1) return cache[at].grid
  const entry = at >= 0 ? cache.splice(at, 1)[0] : { shape, grid: buildGrid(size) }
  cache.push(entry)
  return entry.grid
}

function buildGrid(size: GridSize): Grid {
  countCells(size)
  // Two stay whatever their size: work on blocks often goes back and forth between them and their rooms.
  const tooMany = (): boolean =>
    cache.length >= MOST_CACHED_GRIDS || cache.reduce((sum, { grid }) => sum + grid.size, 0) > MOST_CACHED_CELLS
  while (cache.length > 1 && tooMany()) cache.shift()
  return shapeOf(size).buildGrid(size)
}
