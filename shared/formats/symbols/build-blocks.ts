import { SOLID } from '../../maze/cell'
import { createMaze, linkBlocks, type Maze } from '../../maze/maze'
import type { Census, Usage } from './census'

export function buildBlocks({ rows, cols, symbolRows, usages }: Census, walls: Usage[]): Maze {
  const maze = createMaze({ shape: 'square', rows, cols }, 'blocks')
  const kinds = new Uint8Array(usages.reduce((most, { id }) => Math.max(most, id), 0) + 1)
  for (const { id } of walls) kinds[id] = SOLID
  symbolRows.forEach(({ ids }, row) => translate(ids, kinds, maze.cells, row * cols))
  linkBlocks(maze)
  return maze
}

function translate(ids: Uint16Array, kinds: Uint8Array, cells: Uint8Array, first: number): void {
  for (let col = 0; col < ids.length; col++) cells[first + col] = kinds[ids[col]]
}
