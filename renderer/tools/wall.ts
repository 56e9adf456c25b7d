import { Eraser, Pencil } from '@lucide/vue'
import { wallBrush } from './brushes'
import { freehand } from './strokes'
import type { Tool } from './tool'

export const wall: Tool = {
  label: 'Wall',
  key: 'W',
  icon: Pencil,
  hint: 'Drag to draw walls. The right button erases.',
  hover: 'edit',
  dragsEndpoints: true,
  begin: (edit, at) => freehand(edit, wallBrush(at.isReversed), at),
}

export const erase: Tool = {
  ...wall,
  label: 'Erase',
  key: 'E',
  icon: Eraser,
  hint: 'Drag across or along walls to take them away.',
  begin: (edit, at) => freehand(edit, wallBrush(true), at),
}
