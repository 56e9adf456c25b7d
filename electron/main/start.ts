import { join } from 'node:path'
import { app, Menu } from 'electron'
import { z } from 'zod'
import { registerScheme, serveBundle } from './protocol'
import { openEditor, type Editor } from './editor'
import { closeTheShell } from './security'
import { Settings } from './settings'

const secondLaunch = z.object({ files: z.array(z.string()) }).catch({ files: [] })

/** There is one window, which shows one document: of several files handed over at once, the first. */
export function startApp(files: string[]): void {
  registerScheme()
  closeTheShell()

  let editor: Editor | undefined
  let waiting: string | undefined = files[0]
  const open = (path: string | undefined): void => {
    if (editor) editor.bringForward(path)
    else waiting = path ?? waiting
  }

  // macOS can send this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open(path)
  })
  app.on('second-instance', (_event, _argv, _folder, data) => open(secondLaunch.parse(data).files[0]))
  app.on('window-all-closed', () => app.quit())
  Menu.setApplicationMenu(null)

  void app.whenReady().then(() => {
    serveBundle()
    editor = openEditor(new Settings(join(app.getPath('userData'), 'settings.json')))
    if (waiting) open(waiting)
  })
}
