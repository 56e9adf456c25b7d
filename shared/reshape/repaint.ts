import { FLOOR, isFloor, NO_CELL, OPEN_SIDES, OUTSIDE, SOLID } from '../maze/cell'
import { openAllWalls, type Maze } from '../maze/maze'
import { isBorder } from './block-roles'
import { mendPassages } from './mend-passages'

// Each changes the maze in place and returns it. The outline stays, and no start or end is buried.

/** Removes every wall but the border. */
export function clear(maze: Maze): Maze {
  const { cells } = maze
  const border = isBorder(maze)
  for (let cell = 0; cell < cells.length; cell++) {
    const stays = cells[cell] === OUTSIDE || (cells[cell] === SOLID && border(cell))
    if (!stays) cells[cell] = FLOOR
  }
  openAllWalls(maze)
  return maze
}

/** Puts up every thin wall, or every block. */
export function fill(maze: Maze): Maze {
  const { cells } = maze
  const closed = maze.style === 'blocks' ? SOLID : FLOOR
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] !== OUTSIDE && cells[cell] !== SOLID) cells[cell] = closed
  return unbury(maze)
}

/** Swaps floor with blocks, or thin walls with passages. */
export function invert(maze: Maze): Maze {
  const { cells } = maze
  if (maze.style === 'blocks') {
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== OUTSIDE) cells[cell] = isFloor(cells[cell]) ? SOLID : FLOOR
    }
    return unbury(maze)
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== OUTSIDE && cells[cell] !== SOLID) cells[cell] = ~cells[cell] & OPEN_SIDES
  }
  mendPassages(maze)
  return maze
}

/** Makes floor of the start and the ends again, after solid cells were painted over them. */
export function unbury(maze: Maze): Maze {
  for (const cell of [maze.start, ...maze.ends])
    if (cell !== NO_CELL && maze.cells[cell] === SOLID) maze.cells[cell] = FLOOR
  mendPassages(maze)
  return maze
}
