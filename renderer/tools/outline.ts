import { Brush } from '@lucide/vue'
import { FLOOR, OUTSIDE, SOLID } from '@shared/maze/cell'
import { kindBrush } from './brushes'
import { freehand } from './strokes'
import type { Tool } from './tool'

const cutAway = kindBrush(() => true, OUTSIDE)

export const outline: Tool = {
  label: 'Outline',
  key: 'O',
  icon: Brush,
  hint: 'Drag to cut cells away from the shape. Begin on a cut cell to paint them back.',
  hover: 'edit',
  begin(edit, at) {
    const { cells, style } = edit.maze
    const restores = at.isReversed || cells[edit.grid.geometry.cellAt(at.x, at.y)] === OUTSIDE
    const restore = kindBrush((byte) => byte === OUTSIDE, style === 'blocks' ? SOLID : FLOOR)
    return freehand(edit, restores ? restore : cutAway, at)
  },
}
