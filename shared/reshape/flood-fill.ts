import { firstSide, FLOOR, isFloor, OUTSIDE, SOLID } from '../maze/cell'
import { graphOf } from '../maze/graph'
import { innerSidesOf, neighbour } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { carve, openAllWalls, type Maze } from '../maze/maze'
import { cellsSeen, flood } from '../solve/flood'
import { isBorder } from './block-roles'
import { unbury } from './repaint'

/**
 * The paint bucket, in place. Filling makes solid all the floor that a cell reaches. Erasing on a solid cell makes open
 * floor of the whole solid patch; erasing on floor removes the thin walls within all that it reaches.
 */
export function floodFill(maze: Maze, from: number, erase: boolean): Maze {
  const { cells } = maze
  const isSolid = cells[from] === SOLID
  if (cells[from] === OUTSIDE || (isSolid && !erase)) return maze
  const graph = graphOf({ ...(isSolid ? solidAsFloor(maze, from) : maze), start: from, ends: [] })
  const area = cellsSeen(graph, flood(graph, 'everywhere').marks)
  if (!erase) {
    for (let cell = 0; cell < cells.length; cell++) if (area[cell]) cells[cell] = SOLID
    return unbury(maze)
  }

  const grid = gridOf(maze)
  for (let cell = 0; cell < cells.length; cell++) if (area[cell] && isSolid) cells[cell] = FLOOR
  for (let cell = 0; cell < cells.length; cell++) {
    for (let rest = area[cell] ? innerSidesOf(grid, cell) & ~cells[cell] : 0; rest; rest &= rest - 1) {
      const next = neighbour(grid, cell, firstSide(rest))
      if (isSolid ? isFloor(cells[next]) : area[next]) carve(cells, grid, cell, firstSide(rest))
    }
  }
  return maze
}

/** The solid cells, as a maze to flood. Most walls touch the border of blocks, so it is left out unless it was picked. */
function solidAsFloor(maze: Maze, from: number): Maze {
  const border = isBorder(maze)
  const sparesBorder = !border(from)
  const cells = maze.cells.map((byte, cell) => (byte === SOLID && !(sparesBorder && border(cell)) ? FLOOR : OUTSIDE))
  const solids = { ...maze, cells }
  openAllWalls(solids)
  return solids
}
