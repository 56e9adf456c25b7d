import { existsSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { BrowserWindow } from 'electron'
import { InputError } from '@shared/base/input-error'
import { withinFileSize } from '@shared/base/limits'
import type { Argument, FileTicket, HostHandlers } from '@shared/engine/host'
import { mazeFileParts } from '@shared/formats/maze-file'
import { readUserFile } from '../files/read-file'
import { safeWrite } from '../files/safe-write'
import { writeExport } from '../files/write-export'
import type { FileDialogs } from './file-dialogs'
import { askToReplace, warnOfLeftovers } from './questions'
import { digestOf, newHash, type ChosenFile, type Tickets } from './tickets'

type FileHandlers = Pick<HostHandlers, 'chooseFile' | 'readFile' | 'saveDocument' | 'exportFiles'>

export function fileHandlers(window: BrowserWindow, dialogs: FileDialogs, tickets: Tickets): FileHandlers {
  async function saveDocument(request: Argument<'saveDocument'>): Promise<FileTicket | null> {
    const { name, file: ticket, isImported } = request.state
    const file = ticket && tickets.fileOf(ticket.id)
    const ownPath = file && !isImported ? await pathToSaveOver(file, request.askForName) : undefined
    const path =
      ownPath === undefined
        ? await dialogs.chooseName(unusedName(file ? dirname(file.path) : dialogs.folder, name))
        : ownPath
    if (!path) return null
    if (file && isImported && (await isSameFile(path, file.path))) {
      throw new InputError(`“${basename(path)}” is the file that this maze was imported from. Choose another name.`)
    }
    const hash = newHash()
    await safeWrite(
      path,
      withinFileSize(mazeFileParts(request.document)).map((part) => {
        hash.update(part)
        return part
      }),
    )
    return tickets.issue({ path, digest: hash.digest('hex') })
  }

  async function pathToSaveOver({ path, digest }: ChosenFile, askForName: boolean): Promise<string | null> {
    if (askForName) return dialogs.chooseName(path.endsWith('.maze') ? path : `${path}.maze`)
    if (!existsSync(path) || (await readUserFile(path).then(digestOf, () => null)) === digest) return path
    const answer = await askToReplace(window, {
      message: `“${basename(path)}” has been changed by another program.`,
      detail: 'If you replace it, those changes will be lost.',
      otherWay: 'Save As…',
    })
    if (answer === 'otherWay') return dialogs.chooseName(unusedName(dirname(path), basename(path, '.maze')))
    return answer === 'replace' ? path : null
  }

  return {
    saveDocument,
    async chooseFile(types) {
      const path = await dialogs.chooseFile(types)
      return path ? tickets.issue({ path }) : null
    },
    async readFile(id) {
      const file = tickets.fileOf(id)
      const bytes = await readUserFile(file.path)
      file.digest = digestOf(bytes)
      return bytes
    },
    async exportFiles(files) {
      const [first] = files
      const names = files.filter(({ isCompanion }) => !isCompanion).map(({ name }) => name)
      const isOne = names.length === 1
      const chosen = await (isOne
        ? dialogs.chooseName(join(dialogs.folder, first.name))
        : dialogs.chooseFolderFor(names))
      if (!chosen) return null
      const folder = isOne ? dirname(chosen) : chosen
      const warning = await writeExport(
        files.map((file) => ({ ...file, path: isOne && file === first ? chosen : join(folder, file.name) })),
      )
      if (warning) await warnOfLeftovers(window, warning)
      return basename(chosen)
    },
  }
}

function unusedName(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${basename(name)}${copy > 1 ? ` ${copy}` : ''}.maze`)
    if (!existsSync(path)) return path
  }
}

const isSameFile = async (a: string, b: string): Promise<boolean> =>
  existsSync(a) && existsSync(b) && (await realpath(a)) === (await realpath(b))
