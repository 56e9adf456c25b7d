import { SOLID } from '../../maze/cell'
import { createMaze, linkBlocks, type Maze } from '../../maze/maze'
import type { Census, Usage } from './census'
import { most } from './runs'

export function buildBlocks({ rows, cols, symbolRows, usages }: Census, walls: Usage[]): Maze {
  const maze = createMaze({ shape: 'square', rows, cols }, 'blocks')
  const kinds = new Uint8Array(most(usages.map(({ id }) => id)) + 1)
  for (const { id } of walls) kinds[id] = SOLID
  symbolRows.forEach(({ ids }, row) => translate(ids, kinds, maze.cells, row * cols))
  linkBlocks(maze)
  return maze
}

/** Two cells a turn: the loop's own checks cost as much as the work in it. */
function translate(ids: Uint16Array, kinds: Uint8Array, cells: Uint8Array, first: number): void {
  for (let col = 1; col < ids.length; col += 2) {
    cells[first + col - 1] = kinds[ids[col - 1]]
    cells[first + col] = kinds[ids[col]]
  }
  cells[first + ids.length - 1] = kinds[ids[ids.length - 1]]
}
