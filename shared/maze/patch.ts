import { NO_CELL } from './cell'
import type { Maze } from './maze'
import { differenceFinder } from './scan'

/** The other version of what an edit changed. It costs five bytes a changed cell, whatever the maze's size. */
export interface Patch {
  cells: Int32Array
  bytes: Uint8Array
  start: number
  ends: number[]
}

/** Exchanges the maze's values with the patch's, so the same call undoes and redoes. */
export function swapPatch(maze: Maze, patch: Patch): void {
  const { cells, bytes } = patch
  for (let index = 0; index < cells.length; index++) {
    const byte = maze.cells[cells[index]]
    maze.cells[cells[index]] = bytes[index]
    bytes[index] = byte
  }
  ;[maze.start, patch.start] = [patch.start, maze.start]
  ;[maze.ends, patch.ends] = [patch.ends, maze.ends]
}

/** The cells that look different on the two sides of a patch: those it holds, and endpoints that move. */
export function cellsShowing(patch: Patch, maze: Maze): Int32Array {
  const moved = [
    ...(patch.start === maze.start ? [] : [patch.start, maze.start]),
    ...(patch.ends.join() === maze.ends.join() ? [] : [...patch.ends, ...maze.ends]),
  ].filter((cell) => cell !== NO_CELL)
  const cells = new Int32Array(patch.cells.length + moved.length)
  cells.set(patch.cells)
  cells.set(moved, patch.cells.length)
  return cells
}

/** The patch that turns one maze into another on the same grid, or null if it would hold more than `mostCells`. */
export function patchBetween(from: Maze, to: Maze, mostCells = Infinity): Patch | null {
  const nextDifference = differenceFinder(from.cells, to.cells)
  const changed: number[] = []
  for (let cell = nextDifference(0); cell < to.cells.length; cell = nextDifference(cell + 1)) {
    if (changed.push(cell) > mostCells) return null
  }
  const bytes = new Uint8Array(changed.map((cell) => to.cells[cell]))
  return { cells: new Int32Array(changed), bytes, start: to.start, ends: to.ends }
}
