import type { Rng } from '../../base/rng'
import { EAST, NORTH, SOUTH, WEST } from '../../maze/cell'
import type { Maze } from '../../maze/maze'

/**
 * Eller's algorithm: one row at a time, join neighbours that are not yet connected, and carry each connected set down at
 * least once. The last row joins whatever is left. Whole square grids only.
 *
 * A set is a ring of its columns, in order. Sets cannot cross, so two neighbours share one exactly when they are linked.
 */
export function eller({ cells, rows, cols }: Maze, rng: Rng): void {
  const right = Int32Array.from({ length: cols }, (_, col) => col)
  const left = right.slice()
  for (let row = 0, cell = 0; row < rows; row++) {
    const isLastRow = row === rows - 1
    for (let col = 0; col < cols; col++, cell++) {
      const coins = rng.bits()
      const isAlone = right[col] === col
      if (col < cols - 1 && right[col] !== col + 1 && (coins & 1 || (isLastRow && isAlone))) {
        right[left[col + 1]] = right[col]
        left[right[col]] = left[col + 1]
        right[col] = col + 1
        left[col + 1] = col
        cells[cell] |= 1 << EAST
        cells[cell + 1] |= 1 << WEST
      }
      if (isLastRow || (right[col] !== col && coins & 2)) {
        right[left[col]] = right[col]
        left[right[col]] = left[col]
        right[col] = left[col] = col
      } else {
        cells[cell] |= 1 << SOUTH
        cells[cell + cols] = 1 << NORTH
      }
    }
  }
}
