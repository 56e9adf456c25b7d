import { isOpen, kindOf, listSides, OPEN_SIDES, SOLID } from '@shared/maze/cell'
import type { Edge } from '@shared/maze/geometry'
import { neighbour } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'
import type { Patch } from '@shared/maze/patch'

/** What a change adds and takes away, for showing it before or after it is made. */
export interface Difference {
  filled: number[]
  cleared: number[]
  closed: Edge[]
  opened: Edge[]
}

export const noDifference = (): Difference => ({ filled: [], cleared: [], closed: [], opened: [] })

/** `before` holds the bytes that the maze had until the change. */
export function differenceOf(maze: Maze, before: Patch): Difference {
  const grid = gridOf(maze)
  const difference = noDifference()
  before.cells.forEach((cell, index) => {
    const [was, is] = [before.bytes[index], maze.cells[cell]]
    if (kindOf(was) !== kindOf(is)) difference[kindOf(is) === SOLID ? 'filled' : 'cleared'].push(cell)
    for (const side of maze.style === 'walls' ? listSides((was ^ is) & OPEN_SIDES) : []) {
      if (neighbour(grid, cell, side) < cell) continue
      difference[isOpen(is, side) ? 'opened' : 'closed'].push(grid.geometry.edge(cell, side))
    }
  })
  return difference
}
