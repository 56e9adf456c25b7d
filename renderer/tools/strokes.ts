import type { Edit } from '@shared/maze/edit'
import type { Point } from '@shared/maze/geometry'
import type { Brush, Pointer, Stroke } from './tool'

/** The nearest point that lies from `from` in one of the directions that the grid has. */
export function straighten({ maze }: Edit, from: Point, to: Point): Point {
  const turn = maze.shape === 'square' ? Math.PI / 2 : Math.PI / 6
  const angle = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / turn) * turn
  const length = (to.x - from.x) * Math.cos(angle) + (to.y - from.y) * Math.sin(angle)
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) }
}

/** Paints where the pointer goes or, with Shift, straight from where it went down. */
export function freehand(edit: Edit, brush: Brush, start: Pointer): Stroke {
  let paintTo = brush(edit, start)
  return {
    drag(to) {
      if (!to.isStraight) return paintTo(to)
      edit.rollBack()
      paintTo = brush(edit, start)
      paintTo(straighten(edit, start, to))
    },
  }
}

/** Paints a figure afresh at each move. `corners` gives the points that it runs through after the first. */
export function figure(edit: Edit, brush: Brush, start: Point, corners: (to: Pointer) => Point[]): Stroke {
  brush(edit, start)
  return {
    needsOnlyLastPoint: true,
    drag(to) {
      edit.rollBack()
      const paintTo = brush(edit, start)
      for (const corner of corners(to)) paintTo(corner)
    },
  }
}
