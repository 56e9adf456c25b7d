import { CircleDot, Star } from '@lucide/vue'
import { InputError } from '@shared/base/input-error'
import { NO_CELL, OUTSIDE } from '@shared/maze/cell'
import type { Edit } from '@shared/maze/edit'
import { centreOf, distance, type Point } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'
import type { Stroke, Tool } from './tool'

/** Nearer than this to the middle of a room, a press means the mark in it and not a wall. */
const GRAB_REACH = 0.3

/** Keeps an endpoint under the pointer. Only the wall where it is let go gives way. */
function carry(edit: Edit, at: Point, place: (cell: number) => boolean): Stroke {
  let placedAt = NO_CELL
  let isRefused = false
  const drag = ({ x, y }: Point): void => {
    const cell = edit.grid.geometry.cellAt(x, y)
    if (cell === NO_CELL || cell === placedAt || edit.maze.cells[cell] === OUTSIDE) return
    edit.rollBack()
    isRefused = !place(cell)
    if (!isRefused) placedAt = cell
    else if (placedAt !== NO_CELL) place(placedAt)
  }
  drag(at)
  return {
    drag,
    release() {
      if (isRefused) throw new InputError('The start and the end cannot share a cell.')
    },
  }
}

/** The start or end that a press here would pick up, or NO_CELL. */
export function endpointAt(maze: Maze, at: Point): number {
  const { geometry } = gridOf(maze)
  const cell = geometry.cellAt(at.x, at.y)
  if (cell === NO_CELL || (cell !== maze.start && !maze.ends.includes(cell))) return NO_CELL
  return maze.style === 'blocks' || distance(at, centreOf(geometry, cell)) < GRAB_REACH ? cell : NO_CELL
}

export function dragEndpoint(edit: Edit, endpoint: number, at: Point): Stroke {
  const { start, ends } = edit.maze
  if (endpoint === start) return carry(edit, at, (cell) => edit.placeStart(cell))
  return carry(edit, at, (cell) => edit.placeEnds(ends.map((end) => (end === endpoint ? cell : end))))
}

export const start: Tool = {
  label: 'Start',
  key: 'S',
  icon: CircleDot,
  hint: 'Click where the maze starts.',
  hover: 'cell',
  begin: (edit, at) => carry(edit, at, (cell) => edit.placeStart(cell)),
}

export const end: Tool = {
  label: 'End',
  key: 'X',
  icon: Star,
  hint: 'Click where the maze ends. Shift adds another end.',
  hover: 'cell',
  begin(edit, at) {
    const kept = at.isStraight ? edit.maze.ends : []
    return carry(edit, at, (cell) => edit.placeEnds([...kept, cell]))
  },
}
