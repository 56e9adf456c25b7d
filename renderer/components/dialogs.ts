import { defineAsyncComponent, type Component } from 'vue'
import type { DialogName } from '../stores/dialogs'

/** Text is measured as it is laid out, so both weights must be there first. */
async function withFonts<Module>(module: Promise<Module>): Promise<Module> {
  await Promise.all([400, 600].map((weight) => document.fonts.load(`${weight} 1em Inter`)))
  return module
}

/** A dialog's code loads when it is first shown. */
export const DIALOGS: Record<DialogName, Component> = {
  newMaze: defineAsyncComponent(() => import('./NewMazeDialog.vue')),
  resize: defineAsyncComponent(() => import('./ResizeDialog.vue')),
  generate: defineAsyncComponent(() => import('./generate/GenerateDialog.vue')),
  import: defineAsyncComponent(() => import('./import/ImportDialog.vue')),
  exportData: defineAsyncComponent(() => import('./import/ExportDataDialog.vue')),
  exportPicture: defineAsyncComponent(() => withFonts(import('./print/ExportPictureDialog.vue'))),
  print: defineAsyncComponent(() => withFonts(import('./print/PrintDialog.vue'))),
  help: defineAsyncComponent(() => import('./HelpDialog.vue')),
}
