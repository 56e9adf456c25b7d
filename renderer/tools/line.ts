import { Minus } from '@lucide/vue'
import { wallBrush } from './brushes'
import { figure, straighten } from './strokes'
import type { Tool } from './tool'

export const line: Tool = {
  label: 'Line',
  key: 'L',
  icon: Minus,
  hint: 'Drag for a line of wall. Shift keeps it to the grid.',
  hover: 'edit',
  dragsEndpoints: true,
  followsCorners: true,
  begin: (edit, at) =>
    figure(edit, wallBrush(at.isReversed), at, (to) => [to.isStraight ? straighten(edit, at, to) : to]),
}
