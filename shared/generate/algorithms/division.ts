import { EAST, NORTH, SOUTH, WEST } from '../../maze/cell'
import type { Maze } from '../../maze/maze'
import type { Rng } from '../../maze/rng'

/**
 * Recursive division: cut a chamber in two with a wall that has one door, and do the same to each half, down to corridors.
 * Long straight walls, and boxes within boxes. Whole square grids only.
 */
export function division({ cells, rows, cols }: Maze, rng: Rng): void {
  const openEast = (cell: number): void => {
    cells[cell] |= 1 << EAST
    cells[cell + 1] |= 1 << WEST
  }
  const openSouth = (cell: number): void => {
    cells[cell] |= 1 << SOUTH
    cells[cell + cols] |= 1 << NORTH
  }
  // The chambers that wait, as top left room, height and width. Each cut takes a row or a column off the chamber in hand.
  const waiting = new Int32Array(3 * (rows + cols))
  waiting.set([0, rows, cols])
  for (let top = 3; top > 0;) {
    let width = waiting[--top]
    let height = waiting[--top]
    const corner = waiting[--top]
    while (width > 1 && height > 1) {
      // One draw picks among all the lines that could be cut, so a long chamber is mostly cut across.
      const line = 1 + rng.below(height + width - 2)
      if (line < height) {
        openSouth(corner + (line - 1) * cols + rng.below(width))
        waiting[top++] = corner + line * cols
        waiting[top++] = height - line
        waiting[top++] = width
        height = line
      } else {
        const cut = line - height + 1
        openEast(corner + rng.below(height) * cols + cut - 1)
        waiting[top++] = corner + cut
        waiting[top++] = height
        waiting[top++] = width - cut
        width = cut
      }
    }
    for (let col = 0; col < width - 1; col++) openEast(corner + col)
    for (let row = 0; row < height - 1; row++) openSouth(corner + row * cols)
  }
}
