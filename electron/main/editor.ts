import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { Engines } from '@shared/engine/engines'
import type { DocumentState, FileTicket, HostEvent } from '@shared/engine/host'
import { CHANNELS } from '../channels'
import { writesFinished } from '../files/safe-write'
import { clipboardHandlers } from './clipboard'
import { guardClosing } from './closing'
import { spawnEngine } from './engine-process'
import { FileDialogs } from './file-dialogs'
import { fileHandlers } from './file-handlers'
import { answerRequests } from './ipc'
import { MenuBar } from './menu'
import { loadPage } from './page'
import { printWindow } from './print'
import { askToSave } from './questions'
import { Recovery } from './recovery'
import { recoveryHandlers } from './recovery-handlers'
import type { Settings } from './settings'
import { Tickets } from './tickets'
import { createWindow, rememberSize } from './window'

export interface Editor {
  bringForward(pathToOpen?: string): void
}

/** Opens the window and connects it to files, menus, printing and the engines. */
export function openEditor(settings: Settings): Editor {
  const window = createWindow(settings)
  const tickets = new Tickets()
  const engines = new Engines(spawnEngine)
  const recovery = new Recovery(join(app.getPath('userData'), 'recovery'))
  const { findRecovery, ...recovering } = recoveryHandlers(recovery, tickets)
  let shown: DocumentState | null = null
  let isListening = false
  let fileToOpen: FileTicket | null = null

  function send(event: HostEvent): void {
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.event, event)
  }

  function openPath(path: string): void {
    const file = tickets.issue({ path })
    if (isListening) send({ type: 'open', file })
    else fileToOpen = file
  }

  const menuBar = new MenuBar(settings, { openPath, runCommand: (id) => send({ type: 'command', id }) })

  const close = guardClosing(window, {
    unsavedName: () => (shown?.isModified ? shown.name : null),
    saveAndClose: () => send({ type: 'saveAndClose' }),
    async tidyUp() {
      engines.stop()
      rememberSize(window, settings)
      // Until the page has shown a document, the copy on disk may be work that it has yet to bring back.
      if (shown) await recovery.close()
      await settings.stored
      await writesFinished()
    },
  })

  function showDocument(state: DocumentState): void {
    const path = state.file && tickets.fileOf(state.file.id).path
    shown = state
    window.setDocumentEdited(state.isModified)
    window.setRepresentedFilename(path ?? '')
    if (!path || settings.values.recentFiles[0] === path) return
    settings.addRecentFile(path)
    app.addRecentDocument(path)
    menuBar.show()
  }

  answerRequests(
    window,
    {
      ...fileHandlers(window, new FileDialogs(window, settings), tickets),
      ...recovering,
      ...clipboardHandlers,
      async startUp() {
        const file = fileToOpen
        fileToOpen = null
        isListening = true
        const [path] = settings.values.recentFiles
        return { ...(await findRecovery()), file, lastFile: path && existsSync(path) ? tickets.issue({ path }) : null }
      },
      runJob: (request) => engines.run(request, (done) => send({ type: 'progress', id: request.id, done })),
      cancelJob: (id) => engines.cancel(id),
      print: (paper) => printWindow(window, paper),
      askToSave: (name) => askToSave(window, name),
      setMenus: (menus) => menuBar.show(menus),
      showDocument,
      close,
    },
    tickets,
  )

  loadPage(window, () => {
    shown = null
    isListening = false
    engines.stop()
  })
  engines.start()

  return {
    bringForward(pathToOpen) {
      if (window.isDestroyed()) return
      if (window.isMinimized()) window.restore()
      window.focus()
      if (pathToOpen) openPath(pathToOpen)
    },
  }
}
