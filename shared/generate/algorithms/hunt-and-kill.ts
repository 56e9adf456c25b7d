import type { Rng } from '../../base/rng'
import { FLOOR } from '../../maze/cell'
import type { Grid } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { carve, type Maze } from '../../maze/maze'
import { doorsOf } from '../doors'
import { randomSide, sidesToUnvisited } from '../sides'

/**
 * Hunt and kill: walk through unvisited rooms until boxed in, then hunt row by row for an unvisited room beside the maze, join
 * it, and walk on. Long corridors. Each hunt goes on where the last stopped, so the grid is swept only a few times.
 */
export function huntAndKill(maze: Maze, rng: Rng): void {
  const { cells } = maze
  const grid = gridOf(maze)
  const doors = doorsOf(maze)
  walk(cells, grid, cells.indexOf(FLOOR), rng)
  while (cells.includes(FLOOR)) {
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== FLOOR) continue
      const sidesToMaze = doors[cell] & ~sidesToUnvisited(cells, grid, cell)
      if (sidesToMaze === 0) continue
      carve(cells, grid, cell, randomSide(sidesToMaze, rng))
      walk(cells, grid, cell, rng)
    }
  }
}

function walk(cells: Uint8Array, grid: Grid, cell: number, rng: Rng): void {
  for (let sides = sidesToUnvisited(cells, grid, cell); sides; sides = sidesToUnvisited(cells, grid, cell)) {
    cell = carve(cells, grid, cell, randomSide(sides, rng))
  }
}
