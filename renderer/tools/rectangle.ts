import { Square } from '@lucide/vue'
import type { Edit } from '@shared/maze/edit'
import type { Point } from '@shared/maze/geometry'
import { wallBrush } from './brushes'
import { figure } from './strokes'
import type { Tool } from './tool'
import { isSquare } from '@shared/maze/shapes/list'

/** Thin walls on squares run between whole coordinates. The nudge keeps a corner on the rim inside the grid. */
function snap({ maze }: Edit, point: Point): Point {
  if (!isSquare(maze) || maze.style === 'blocks') return point
  return { x: Math.round(point.x) - 0.001, y: Math.round(point.y) - 0.001 }
}

function squareUp(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) }
}

export const rectangle: Tool = {
  label: 'Rectangle',
  key: 'R',
  icon: Square,
  hint: 'Drag for four walls. Shift makes a square.',
  hover: 'cell',
  dragsEndpoints: true,
  followsCorners: true,
  begin(edit, at) {
    const first = snap(edit, at)
    const stroke = figure(edit, wallBrush(at.isReversed), first, (to) => {
      const far = snap(edit, to.isStraight ? squareUp(first, to) : to)
      return [{ x: far.x, y: first.y }, far, { x: first.x, y: far.y }, first]
    })
    edit.rollBack()
    return stroke
  },
}
