import { FilePlus, FolderOpen, Save } from '@lucide/vue'
import { InputError } from '@shared/base/input-error'
import type { Maze } from '@shared/maze/maze'
import { isSquare } from '@shared/maze/shapes/list'
import { useDialogs } from '../stores/dialogs'
import { useDocument } from '../stores/document'
import { useFile } from '../stores/file'
import { useEditor } from '../tools/editor'
import { wall } from '../tools/wall'
import type { Command } from './command'

/** Whoever asks for a blank maze is about to draw walls. */
export async function askForBlankMaze(title: string): Promise<Maze | undefined> {
  const maze = await useDialogs().show('newMaze', { title })
  if (maze) useEditor().choose(wall)
  return maze
}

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
  run() {
    if (isSquare(useDocument().maze)) return useDialogs().show('exportData')
    throw new InputError(
      'The formats for games hold square cells only. Export this maze as a picture, or save it: a .maze file is JSON.',
    )
  },
}
