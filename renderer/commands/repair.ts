import { REPAIRS } from '@shared/repair/kinds'
import { useAnalysis } from '../stores/analysis'
import { useDocument } from '../stores/document'
import { randomSeed, useMazeJobs } from '../stores/maze-jobs'
import type { Command } from './command'

export const REPAIR_COMMANDS: Command[] = REPAIRS.map(({ kind, label, applies }) => ({
  id: `repair.${kind}`,
  label,
  isEnabled() {
    const { shown } = useAnalysis()
    return shown !== null && applies(shown)
  },
  run: () => useMazeJobs().applyAndShow('Reworking', 'repair', { maze: useDocument().maze, kind, seed: randomSeed() }),
}))
