import { Printer } from '@lucide/vue'
import { useDialogs } from '../stores/dialogs'
import type { Command } from './command'

/** Text is measured as it is laid out, so both weights must be there first. */
const withFonts = async <Module>(module: Promise<Module>): Promise<Module> => {
  await Promise.all([400, 600].map((weight) => document.fonts.load(`${weight} 1em Inter`)))
  return module
}

export const print: Command = {
  id: 'file.print',
  label: 'Print…',
  shortcut: 'CmdOrCtrl+P',
  icon: Printer,
  run: () => useDialogs().show(withFonts(import('../components/print/PrintDialog.vue'))),
}

export const exportPicture: Command = {
  id: 'file.exportPicture',
  label: 'Export as Picture…',
  shortcut: 'CmdOrCtrl+E',
  run: () => useDialogs().show(withFonts(import('../components/print/ExportPictureDialog.vue'))),
}

export const copyPicture: Command = {
  id: 'edit.copyPicture',
  label: 'Copy as Picture',
  shortcut: 'CmdOrCtrl+Shift+C',
  run: async () => (await import('../output/copy-picture')).copyPicture(),
}
