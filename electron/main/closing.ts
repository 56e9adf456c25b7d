import type { BrowserWindow } from 'electron'
import { askToSave } from './questions'

interface Closing {
  unsavedName(): string | null
  saveAndClose(): void
  tidyUp(): Promise<void>
}

/**
 * Asks before unsaved work goes. The main process asks, so that a window that hangs can still be closed.
 * The app ends with its window, which also resumes a quit that was held up here. Returns the way to close unasked.
 */
export function guardClosing(
  window: BrowserWindow,
  { unsavedName, saveAndClose, tidyUp }: Closing,
): () => Promise<void> {
  let isBusy = false

  async function close(): Promise<void> {
    await tidyUp().catch(console.warn)
    window.destroy()
  }

  async function askAndClose(): Promise<void> {
    const name = unsavedName()
    const answer = name === null ? 'discard' : await askToSave(window, name)
    if (answer === 'save') saveAndClose()
    if (answer === 'discard') await close()
  }

  window.on('close', (event) => {
    event.preventDefault()
    if (isBusy) return
    isBusy = true
    void askAndClose().finally(() => (isBusy = false))
  })
  return close
}
