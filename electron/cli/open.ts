import { existsSync } from 'node:fs'
import { InputError } from '@shared/input-error'
import { launchApp } from '../cli-launch'

export async function open(files: string[]): Promise<void> {
  const missing = files.find((file) => !existsSync(file))
  if (missing !== undefined)
    throw new InputError(`“${missing}” is neither a file nor a command. See mazewright --help.`)
  process.exitCode = await launchApp(files)
}
