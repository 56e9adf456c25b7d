import type { Edit } from '@shared/maze/edit'
import { distance, type Point } from '@shared/maze/geometry'
import type { Brush, Pointer, Stroke } from './tool'
import { shapeOf } from '@shared/maze/shapes/list'

/** The nearest point that lies from `from` in one of the directions that the grid has. */
export function straighten({ maze }: Edit, from: Point, to: Point): Point {
  const turn = shapeOf(maze).lineAngle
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

/** In cells. A longer figure is too slow to paint at each move, and its walls are too fine to see. */
const LONGEST_LIVE_FIGURE = 600

/**
 * Paints a figure afresh at each move, or shows a long one as a guide and paints it at the end.
 * `corners` gives the points that it runs through after the first.
 */
export function figure(edit: Edit, brush: Brush, start: Point, corners: (to: Pointer) => Point[]): Stroke {
  let guide: Point[] = []
  function paint([first, ...rest]: Point[]): void {
    const paintTo = brush(edit, first)
    for (const corner of rest) paintTo(corner)
  }
  paint([start])
  return {
    needsOnlyLastPoint: true,
    drag(to) {
      edit.rollBack()
      const points = [start, ...corners(to)]
      const length = points.reduce((sum, point, at) => sum + distance(point, points[at - 1] ?? start), 0)
      guide = length > LONGEST_LIVE_FIGURE ? points : []
      if (guide.length === 0) paint(points)
    },
    guide: () => guide,
    complete: () => guide.length > 0 && paint(guide),
    cancel: () => (guide = []),
  }
}
