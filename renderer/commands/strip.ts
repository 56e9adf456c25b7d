import { CopyPlus, Plus, Trash2 } from '@lucide/vue'
import { copyMaze } from '@shared/maze/maze'
import { useDocument } from '../stores/document'
import type { Command } from './command'
import { askForBlankMaze } from './file'

export function moveMaze(from: number, to: number): void {
  const doc = useDocument()
  if (from === to || !(from in doc.mazes) || !(to in doc.mazes)) return
  doc.setMazes(doc.mazes.toSpliced(from, 1).toSpliced(to, 0, doc.mazes[from]), to)
}

export const addMaze: Command = {
  id: 'strip.add',
  label: 'Add Blank Maze…',
  icon: Plus,
  async run() {
    const maze = await askForBlankMaze('Add a blank maze')
    if (maze) useDocument().addMazes([maze])
  },
}

export const duplicateMaze: Command = {
  id: 'strip.duplicate',
  label: 'Duplicate Maze',
  shortcut: 'CmdOrCtrl+D',
  icon: CopyPlus,
  run: () => useDocument().addMazes([copyMaze(useDocument().maze)]),
}

export const deleteMaze: Command = {
  id: 'strip.delete',
  label: 'Delete Maze',
  icon: Trash2,
  isEnabled: () => useDocument().mazes.length > 1,
  run() {
    const doc = useDocument()
    doc.setMazes(doc.mazes.toSpliced(doc.index, 1), doc.index)
  },
}

const turn = (id: string, label: string, shortcut: string, by: number): Command => ({
  id,
  label,
  shortcut,
  isEnabled: () => useDocument().index + by in useDocument().mazes,
  run: () => useDocument().select(useDocument().index + by),
})

export const previousMaze = turn('strip.previous', 'Previous Maze', 'PageUp', -1)
export const nextMaze = turn('strip.next', 'Next Maze', 'PageDown', 1)
