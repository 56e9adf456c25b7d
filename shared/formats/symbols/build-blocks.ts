import { SOLID } from '../../maze/cell'
import { createMaze, linkBlocks, type Maze } from '../../maze/maze'
import type { Census, Usage } from './census'

export function buildBlocks({ rows, cols, symbolRows }: Census, walls: Usage[]): Maze {
  const maze = createMaze({ shape: 'square', rows, cols }, 'blocks')
  for (const { id } of walls) KINDS[id] = SOLID
  symbolRows.forEach(({ ids }, row) => translate(ids, maze.cells.subarray(row * cols)))
  for (const { id } of walls) KINDS[id] = 0
  linkBlocks(maze)
  return maze
}

/** One table of a fixed size for every symbol, which lets the compiler leave out the checks on each cell. */
const KINDS = new Uint8Array(1 << 16)

function translate(ids: Uint16Array, cells: Uint8Array): void {
  for (let col = 0, { length } = ids; col < length; col++) cells[col] = KINDS[ids[col]]
}
