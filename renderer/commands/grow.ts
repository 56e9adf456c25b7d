import { Dices, Sprout } from '@lucide/vue'
import { useDocument } from '../stores/document'
import { useDraftRoute } from '../stores/draft-route'
import { randomSeed, useMazeJobs } from '../stores/maze-jobs'
import { useSelection } from '../stores/selection'
import { useSolution } from '../stores/solution'
import type { Command } from './command'

export const growMaze: Command = {
  id: 'maze.grow',
  label: 'Grow Around the Drawn Route',
  shortcut: 'G',
  icon: Sprout,
  isEnabled: () => useDraftRoute().cells.length > 1,
  async run() {
    const input = { maze: useDocument().maze, route: useDraftRoute().cells, seed: randomSeed() }
    // The line that was drawn stays in sight, now as the maze's solution.
    if (await useMazeJobs().apply('Growing', 'growAroundRoute', input)) useSolution().show()
  },
}

export const discardRoute: Command = {
  id: 'maze.discardRoute',
  label: 'Discard the Drawn Route',
  isEnabled: () => useDraftRoute().cells.length > 0,
  run: () => useDraftRoute().keep([]),
}

const regenerate = (id: string, label: string, part: 'inside' | 'outside'): Command => ({
  id,
  label,
  icon: part === 'inside' ? Dices : undefined,
  isEnabled: () => useSelection().box !== null,
  run() {
    const { box } = useSelection()
    const input = box && { maze: useDocument().maze, box, part, seed: randomSeed() }
    return input && useMazeJobs().apply('Regenerating', 'regenerateBox', input)
  },
})

export const regenerateSelection = regenerate('maze.regenerate', 'Regenerate Selection', 'inside')
export const regenerateRest = regenerate('maze.regenerateRest', 'Regenerate All but the Selection', 'outside')
