import { Eye, Route } from '@lucide/vue'
import { NO_CELL } from '@shared/maze/cell'
import { hasStartAndEnd } from '@shared/maze/maze'
import { useDocument } from '../stores/document'
import { useSolution } from '../stores/solution'
import { useEditor } from '../tools/editor'
import { end, start } from '../tools/endpoints'
import type { Command } from './command'

export const solve: Command = {
  id: 'solve.show',
  label: 'Solve',
  shortcut: 'CmdOrCtrl+Enter',
  icon: Route,
  run() {
    const { maze } = useDocument()
    if (!hasStartAndEnd(maze)) useEditor().choose(maze.start === NO_CELL ? start : end)
    useSolution().show()
  },
}

export const watchSolver: Command = {
  id: 'solve.watch',
  label: 'Watch Step by Step',
  shortcut: 'CmdOrCtrl+Shift+Enter',
  icon: Eye,
  isChecked: () => useSolution().mode === 'watched',
  run() {
    const solution = useSolution()
    solution.mode = solution.mode === 'watched' ? 'shown' : 'watched'
  },
}

export const hideRoute: Command = {
  id: 'solve.hide',
  label: 'Hide Route',
  isEnabled: () => useSolution().mode !== 'hidden',
  run: () => useSolution().hide(),
}
