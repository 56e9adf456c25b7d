import { existsSync } from 'node:fs'
import { InputError } from '@shared/base/input-error'

export type OpenWindow = (files: string[]) => void | Promise<void>

export async function open(files: string[], openWindow: OpenWindow): Promise<void> {
  const missing = files.find((file) => !existsSync(file))
  if (missing !== undefined)
    throw new InputError(`“${missing}” is neither a file nor a command. See mazewright --help.`)
  await openWindow(files)
}
