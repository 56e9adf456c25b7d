import { createHash, type Hash } from 'node:crypto'
import { basename } from 'node:path'
import { InputError } from '@shared/base/input-error'
import type { FileTicket } from '@shared/engine/host'

export interface ChosenFile {
  path: string
  /** Of the content as we last read or wrote it. It shows a change that leaves the size and the time as they were. */
  digest?: string
}

export const newHash = (): Hash => createHash('sha256')
export const digestOf = (bytes: Uint8Array): string => newHash().update(bytes).digest('hex')

/** The files that the user has chosen in this run, which are the only ones that the window can reach. */
export class Tickets {
  private readonly files: ChosenFile[] = []

  issue(file: ChosenFile): FileTicket {
    return { id: this.files.push(file) - 1, name: basename(file.path) }
  }

  fileOf(id: number): ChosenFile {
    if (!(id in this.files)) throw new InputError('That file has not been chosen.')
    return this.files[id]
  }
}
