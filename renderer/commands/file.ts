import { FilePlus, FolderOpen, Save } from '@lucide/vue'
import type { Maze } from '@shared/maze/maze'
import { useDialogs } from '../stores/dialogs'
import { useFile } from '../stores/file'
import type { Command } from './command'

export const askForBlankMaze = (title: string): Promise<Maze | undefined> =>
  useDialogs().show<Maze>(import('../components/NewMazeDialog.vue'), { title })

export const newMaze: Command = {
  id: 'file.new',
  label: 'New…',
  shortcut: 'CmdOrCtrl+N',
  icon: FilePlus,
  async run() {
    const maze = await askForBlankMaze('New maze')
    if (maze) await useFile().create(maze)
  },
}

export const open: Command = {
  id: 'file.open',
  label: 'Open…',
  shortcut: 'CmdOrCtrl+O',
  icon: FolderOpen,
  run: () => useFile().choose(),
}

export const save: Command = {
  id: 'file.save',
  label: 'Save',
  shortcut: 'CmdOrCtrl+S',
  icon: Save,
  run: () => useFile().save(),
}

export const saveAs: Command = {
  id: 'file.saveAs',
  label: 'Save As…',
  shortcut: 'CmdOrCtrl+Shift+S',
  run: () => useFile().save(true),
}

export const exportData: Command = {
  id: 'file.exportData',
  label: 'Export for a Game or Program…',
  run: () => useDialogs().show(import('../components/import/ExportDataDialog.vue')),
}
