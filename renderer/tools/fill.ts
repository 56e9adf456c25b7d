import { PaintBucket } from '@lucide/vue'
import { NO_CELL, SOLID } from '@shared/maze/cell'
import { useMazeJobs } from '../stores/maze-jobs'
import type { Tool } from './tool'

export const fill: Tool = {
  label: 'Fill',
  key: 'F',
  icon: PaintBucket,
  hint: 'Click floor to fill all that it reaches. Click a solid patch, or use the right button, to clear.',
  hover: 'cell',
  begin({ maze, grid }, at) {
    const cell = grid.geometry.cellAt(at.x, at.y)
    const change = { kind: 'flood-fill', cell, erase: at.isReversed || maze.cells[cell] === SOLID } as const
    return { release: () => cell !== NO_CELL && useMazeJobs().apply('Filling', 'reshape', { maze, change }) }
  },
}
