import { counted } from '../base/counts'
import { NO_CELL } from '../maze/cell'
import { LEVEL_LABELS } from '../maze/level'
import type { Maze } from '../maze/maze'
import type { Analysis } from './analyze'

/** The status line. `analysis` is null while it is being worked out. */
export function wordVerdict(
  { start, ends }: Pick<Maze, 'start' | 'ends'>,
  analysis: Pick<Analysis, 'solutions' | 'steps'> | null,
): string {
  if (start === NO_CELL) return 'Place a start'
  if (ends.length === 0) return 'Place an end'
  if (!analysis?.solutions) return 'Checking…'
  if (analysis.steps === null) return 'No solution'
  return `${analysis.solutions === 'one' ? 'One solution ·' : 'Several solutions · shortest'} ${counted(analysis.steps, 'step')}`
}

/** As in "Medium ★★★". Empty where there is no solution to measure. */
export const wordLevel = ({ level, stars }: Pick<Analysis, 'level' | 'stars'>): string =>
  level && stars ? `${LEVEL_LABELS[level]} ${'★'.repeat(stars)}` : ''
