import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import icon from '../../build/icon.png?asset'
import type { Settings } from './settings'

export function createWindow(settings: Settings): BrowserWindow {
  const { width, height, isMaximized } = settings.values.window
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    title: 'Mazewright',
    icon,
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    minWidth: 860,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1e1f24' : '#ffffff',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
  if (isMaximized) window.maximize()
  return window
}

export function rememberSize(window: BrowserWindow, settings: Settings): void {
  const { width, height } = window.getNormalBounds()
  settings.update({ window: { width, height, isMaximized: window.isMaximized() } })
}
