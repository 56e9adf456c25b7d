import type { Rng } from '../base/rng'
import { FLOOR, OUTSIDE } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { depthFirst } from './algorithms/depth-first'
import { joinUp } from './join-up'

/**
 * Completes a thin-wall maze around what it has. Its passages stay, and doors open until all that can be joined is, with no
 * new loop.
 */
export function grow(maze: Maze, doors: Uint8Array, rng: Rng): void {
  const texture = maze.cells.map((byte, cell) => (byte === FLOOR && doors[cell] ? FLOOR : OUTSIDE))
  depthFirst({ ...maze, cells: texture }, rng, { branching: 1 })
  // It lies only in rooms that had no passage, so it can close no loop.
  for (let cell = 0; cell < texture.length; cell++) maze.cells[cell] |= texture[cell] & doors[cell]
  joinUp(maze, rng, doors)
}

/** Joins a maze up with the passages of another, as far as they are doors, and then with any doors. */
export function adoptTexture(maze: Maze, texture: Uint8Array, doors: Uint8Array, rng: Rng): void {
  joinUp(
    maze,
    rng,
    doors.map((sides, cell) => sides & texture[cell]),
    doors,
  )
}
