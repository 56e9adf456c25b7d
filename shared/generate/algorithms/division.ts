import type { Rng } from '../../base/rng'
import { EAST, NORTH, SOUTH, WEST } from '../../maze/cell'
import type { Maze } from '../../maze/maze'
import { SQUARE_SIDES } from '../sides'

/**
 * Recursive division: cut an open chamber in two with a wall that has one door, and do the same to each half, down to
 * corridors. Long straight walls, and boxes within boxes. Whole square grids only.
 */
export function division(maze: Maze, rng: Rng): void {
  const { cells, rows, cols } = maze
  openField(maze)
  // As top left room, height and width. A chamber waits beneath smaller ones, so there are never more than this.
  const waiting = new Int32Array(3 * (rows + cols))
  for (let top = wait(waiting, 0, 0, rows, cols); top > 0;) {
    const width = waiting[--top]
    const height = waiting[--top]
    const corner = waiting[--top]
    const bits = rng.bits()
    // One draw picks among all the lines that could be cut, so a long chamber is mostly cut across.
    const line = 1 + share(bits & 0xffff, height + width - 2)
    const isLevel = (line - height) >> 31
    const rowsBefore = pick(isLevel, line, 0)
    const colsBefore = pick(isLevel, 0, line - height + 1)
    const beyond = corner + rowsBefore * cols + colsBefore
    top = wait(waiting, top, beyond, height - rowsBefore, width - colsBefore)
    top = wait(waiting, top, corner, pick(isLevel, rowsBefore, height), pick(isLevel, width, colsBefore))

    const length = pick(isLevel, width, height)
    const along = pick(isLevel, 1, cols)
    const across = pick(isLevel, cols, 1)
    const sideBeyond = 1 << pick(isLevel, NORTH, WEST)
    const sideBefore = 1 << pick(isLevel, SOUTH, EAST)
    const door = share(bits >>> 16, length)
    for (let wall = 1; wall < length; wall++) {
      const room = beyond + along * pick((door - wall) >> 31, wall, wall - 1)
      cells[room] ^= sideBeyond
      cells[room - across] ^= sideBefore
    }
  }
}

/** Below `count`, from 16 random bits: one draw serves twice. A wall far longer than a page gets its door unevenly. */
const share = (bits: number, count: number): number => Math.imul(bits, count) >>> 16

/** `condition` is -1 for yes and 0 for no. Which way a cut runs is a coin toss, and a branch on that is slow. */
const pick = (condition: number, yes: number, no: number): number => no ^ ((yes ^ no) & condition)

/** Puts a chamber on the stack, unless it is a corridor already, and returns the new top. */
function wait(waiting: Int32Array, top: number, corner: number, height: number, width: number): number {
  waiting[top] = corner
  waiting[top + 1] = height
  waiting[top + 2] = width
  return top + pick(((1 - height) & (1 - width)) >> 31, 3, 0)
}

function openField({ cells, rows, cols }: Maze): void {
  for (let row = 0; row < rows; row++) {
    const rim = (row === 0 ? 1 << NORTH : 0) | (row === rows - 1 ? 1 << SOUTH : 0)
    cells.fill(SQUARE_SIDES & ~rim, row * cols, (row + 1) * cols)
    cells[row * cols] &= ~(1 << WEST)
    cells[(row + 1) * cols - 1] &= ~(1 << EAST)
  }
}
