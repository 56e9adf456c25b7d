import { app, dialog, type BrowserWindow } from 'electron'
import { PAGE_ORIGIN } from './protocol'

const MOST_CRASHES_A_MINUTE = 3

/** A page that crashes is loaded again, and then finds its recovery copy. */
export function loadPage(window: BrowserWindow, onCrash: () => void): void {
  const load = (): void => void window.loadURL(`${PAGE_ORIGIN}/index.html`).catch(console.warn)
  let crashTimes: number[] = []
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    onCrash()
    crashTimes = [...crashTimes.filter((time) => Date.now() - time < 60_000), Date.now()]
    // Navigating from inside this event can crash the main process.
    if (crashTimes.length <= MOST_CRASHES_A_MINUTE) return void setImmediate(load)
    dialog.showErrorBox('Mazewright has to close', `Its window keeps stopping (${reason}). Unsaved work has been kept.`)
    app.exit(1)
  })
  window.on('unresponsive', () => void offerToReopen(window).catch(console.warn))
  load()
}

/** A page that hangs cannot save, and closing it without saving would drop the recovery copy. */
async function offerToReopen(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'The window is not responding.',
    detail: 'Reopening it brings back your unsaved work.',
    buttons: ['Keep Waiting', 'Reopen'],
    cancelId: 0,
    noLink: true,
  })
  if (response === 1 && !window.isDestroyed()) window.webContents.forcefullyCrashRenderer()
}
