import { dialog, type BrowserWindow } from 'electron'
import type { Answer } from '@shared/engine/host'

export async function askToSave(window: BrowserWindow, name: string): Promise<Answer<'askToSave'>> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Save your changes to “${name}”?`,
    detail: 'They will be lost if you do not save them.',
    buttons: ['Save', 'Don’t Save', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
    noLink: true,
  })
  return (['save', 'discard', 'cancel'] as const)[response]
}

/** `otherWay` is the safe choice, and the default. */
export async function askToReplace(
  window: BrowserWindow,
  question: { message: string; detail: string; otherWay: string },
): Promise<'otherWay' | 'replace' | 'cancel'> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: question.message,
    detail: question.detail,
    buttons: [question.otherWay, 'Replace', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
    noLink: true,
  })
  return (['otherWay', 'replace', 'cancel'] as const)[response]
}

export async function warnOfLeftovers(window: BrowserWindow, message: string): Promise<void> {
  const detail = 'The export is complete. Nothing was deleted, so old files are now mixed in with the new ones.'
  await dialog.showMessageBox(window, { type: 'warning', message, detail, buttons: ['OK'] })
}
