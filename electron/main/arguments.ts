import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The files named on the command line. Under plain Electron the first name is the app's own folder. */
export function fileArguments(argv: string[], isUnpackaged: boolean): string[] {
  return argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .slice(isUnpackaged ? 1 : 0)
    .map((argument) => (argument.startsWith('file://') ? fileURLToPath(argument) : resolve(argument)))
}
