import { Printer } from '@lucide/vue'
import { useDialogs } from '../stores/dialogs'
import type { Command } from './command'

export const print: Command = {
  id: 'file.print',
  label: 'Print…',
  shortcut: 'CmdOrCtrl+P',
  icon: Printer,
  run: () => useDialogs().show('print'),
}

export const exportPicture: Command = {
  id: 'file.exportPicture',
  label: 'Export as Picture…',
  shortcut: 'CmdOrCtrl+E',
  run: () => useDialogs().show('exportPicture'),
}

export const copyPicture: Command = {
  id: 'edit.copyPicture',
  label: 'Copy as Picture',
  shortcut: 'CmdOrCtrl+Shift+C',
  run: async () => (await import('../output/copy-picture')).copyPicture(),
}
