import { app, Menu as NativeMenu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Menu, MenuEntry } from '@shared/engine/host'
import type { Settings } from './settings'

const isMac = process.platform === 'darwin'

export interface MenuActions {
  runCommand(id: string): void
  openPath(path: string): void
}

/** The native menu bar, built from the window's list of commands. */
export class MenuBar {
  private menus: Menu[] = []

  constructor(
    private readonly settings: Settings,
    private readonly actions: MenuActions,
  ) {}

  show(menus: Menu[] = this.menus): void {
    this.menus = menus
    const template: Item[] = menus.map(({ label, entries }) => ({
      label: isMac ? label : `&${label}`,
      submenu: entries.flatMap((entry) => this.itemsFor(entry)),
    }))
    if (isMac) template.splice(-1, 0, { role: 'windowMenu' })
    if (isMac) template.unshift({ role: 'appMenu' })
    NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(template))
  }

  private itemsFor(entry: MenuEntry): Item[] {
    if ('id' in entry) {
      const { id, label, shortcut, enabled, checked } = entry
      // The page handles keys itself. A plain key bound here would fire while typing, and macOS binds all that it shows.
      const accelerator = isMac && !shortcut?.includes('CmdOrCtrl') ? undefined : shortcut
      const type = checked === undefined ? 'normal' : 'checkbox'
      const click = (): void => {
        this.actions.runCommand(id)
        // A click flips the tick by itself, even where the command changes nothing.
        if (checked !== undefined) this.show()
      }
      return [{ id, label, enabled, checked, type, accelerator, registerAccelerator: false, click }]
    }
    switch (entry.slot) {
      case 'separator':
        return [{ type: 'separator' }]
      case 'recent':
        return [this.recentFiles()]
      case 'quit':
        return [{ type: 'separator' }, { role: isMac ? 'close' : 'quit' }]
      case 'fullScreen':
        return [{ type: 'separator' }, { role: 'togglefullscreen' }]
      default:
        return [{ role: entry.slot }]
    }
  }

  private recentFiles(): Item {
    const paths = this.settings.values.recentFiles
    const clear = (): void => {
      this.settings.update({ recentFiles: [] })
      app.clearRecentDocuments()
      this.show()
    }
    return {
      id: 'recent',
      label: 'Open Recent',
      enabled: paths.length > 0,
      submenu: [
        // A single & would mark the next letter as a key.
        ...paths.map((path) => ({ label: path.replaceAll('&', '&&'), click: () => this.actions.openPath(path) })),
        { type: 'separator' },
        { label: 'Clear List', click: clear },
      ],
    }
  }
}
