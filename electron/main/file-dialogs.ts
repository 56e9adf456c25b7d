import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import type { FileType } from '@shared/engine/host'
import { askToReplace } from './questions'
import type { Settings } from './settings'

/** The system's pickers. They start in the folder last used, which Electron itself does not remember. */
export class FileDialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: Settings,
  ) {}

  get folder(): string {
    const { lastFolder } = this.settings.values
    if (lastFolder && existsSync(lastFolder)) return lastFolder
    try {
      return app.getPath('documents')
    } catch {
      // On Windows, Documents can be redirected to somewhere that is gone.
      return app.getPath('home')
    }
  }

  chooseFile(types: FileType[]): Promise<string | null> {
    return this.choose({ properties: ['openFile'], filters: [...types, { name: 'All files', extensions: ['*'] }] })
  }

  /** A folder in which nothing of these names exists, or the user has agreed to replace it. */
  async chooseFolderFor(names: string[]): Promise<string | null> {
    const title = `Choose a folder for ${names.length} files`
    const folder = await this.choose({
      title,
      buttonLabel: 'Save Here',
      properties: ['openDirectory', 'createDirectory'],
    })
    if (!folder) return null
    const taken = names.filter((name) => existsSync(join(folder, name)))
    return this.confirm(folder, taken, () => this.chooseFolderFor(names))
  }

  /** A path with the extension of the one suggested. */
  async chooseName(suggested: string): Promise<string | null> {
    const extension = extname(suggested)
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: suggested,
      filters: [{ name: `${extension.slice(1).toUpperCase()} file`, extensions: [extension.slice(1)] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return null
    this.settings.update({ lastFolder: dirname(filePath) })
    if (extname(filePath).toLowerCase() === extension.toLowerCase()) return filePath
    // The picker asked only about the name as it was typed.
    const path = filePath + extension
    return this.confirm(path, existsSync(path) ? [basename(path)] : [], () => this.chooseName(path))
  }

  private async choose(options: OpenDialogOptions): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, { defaultPath: this.folder, ...options })
    if (canceled || filePaths.length === 0) return null
    const isFolder = options.properties?.includes('openDirectory')
    this.settings.update({ lastFolder: isFolder ? filePaths[0] : dirname(filePaths[0]) })
    return filePaths[0]
  }

  private async confirm(
    path: string,
    taken: string[],
    chooseAgain: () => Promise<string | null>,
  ): Promise<string | null> {
    if (taken.length === 0) return path
    const answer = await askToReplace(this.window, {
      message:
        taken.length > 1
          ? `“${taken[0]}” and ${taken.length - 1} more already exist.`
          : `“${taken[0]}” already exists.`,
      detail: 'What you replace cannot be brought back.',
      otherWay: 'Choose Again…',
    })
    return answer === 'otherWay' ? chooseAgain() : answer === 'replace' ? path : null
  }
}
