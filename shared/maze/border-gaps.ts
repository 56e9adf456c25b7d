import { roomsOf } from './blocks'
import { isFloor, NO_CELL } from './cell'
import type { Maze } from './maze'

/** The cells round the edge of a grid, clockwise from the top left. */
export function rimOf({ rows, cols }: { rows: number; cols: number }): Int32Array {
  if (rows === 1 || cols === 1) return Int32Array.from({ length: rows * cols }, (_, cell) => cell)
  const rim = new Int32Array(2 * (rows + cols) - 4)
  let [cell, at] = [0, 0]
  for (const step of [1, cols, -1, -cols]) {
    for (let left = (Math.abs(step) === 1 ? cols : rows) - 1; left > 0; left--, cell += step) rim[at++] = cell
  }
  return rim
}

/** The gaps in the border of blocks, each as its cells. Null where there is too little wall to call it a border. */
export function openingsOf(blocks: Maze): number[][] | null {
  if (blocks.rows < 3 || blocks.cols < 3) return null
  const rim = rimOf(blocks)
  const gaps: number[][] = []
  let floor = 0
  rim.forEach((cell, at) => {
    if (!isFloor(blocks.cells[cell])) return
    if (at === 0 || !isFloor(blocks.cells[rim[at - 1]])) gaps.push([])
    gaps[gaps.length - 1].push(cell)
    floor++
  })
  if (floor > Math.max(2, rim.length / 4)) return null
  if (gaps.length > 1 && gaps[0][0] === 0 && gaps.at(-1)?.at(-1) === rim.at(-1)) gaps[0].unshift(...(gaps.pop() ?? []))
  // A missing corner block leads nowhere.
  return gaps.filter((gap) => gap.some((cell) => blocks.cells[cell] !== 0))
}

/** Gives blocks the endpoints they lack, where the gaps in the border leave no choice. The way in is at the top or left. */
export function useOpenings(blocks: Maze): void {
  const { start, ends, cols } = blocks
  const isTopOrLeft = (cell: number): number => Number(cell < cols || cell % cols === 0)
  const free = (openingsOf(blocks) ?? [])
    .filter((gap) => !gap.some((cell) => cell === start || ends.includes(cell)))
    .map((gap) => gap[(gap.length - 1) >> 1])
    .sort((a, b) => isTopOrLeft(b) - isTopOrLeft(a) || a - b)
  if (free.length !== Number(start === NO_CELL) + Number(ends.length === 0)) return
  if (start === NO_CELL) blocks.start = free[0]
  if (ends.length === 0) blocks.ends = free.slice(-1)
}

/** Thin walls from their drawing as bordered blocks. Gaps in the border stand in for missing endpoints. */
export function toRooms(blocks: Maze): Maze {
  useOpenings(blocks)
  const maze = roomsOf(blocks, { firstRow: 1, firstCol: 1, rows: blocks.rows >> 1, cols: blocks.cols >> 1 })
  return { ...maze, ends: maze.ends.filter((end) => end !== NO_CELL) }
}
