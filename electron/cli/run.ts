import { CommanderError } from 'commander'
import { messageOf } from '@shared/base/result'
import type { OpenWindow } from './open'
import { createProgram } from './program'
import { BAD_INPUT, complain } from './terminal'

/** The command, under Node or inside the packaged app. It leaves its status in `process.exitCode`. */
export async function runCommand(words: string[], openWindow: OpenWindow): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader, such as `head`, has had all it wants.
    if (error.code === 'EPIPE') process.exit(process.exitCode ?? 0)
    complain(`Could not write to standard output: ${error.message}`)
    process.exit(BAD_INPUT)
  })
  process.stderr.on('error', () => undefined)

  try {
    await createProgram(openWindow).parseAsync(words, { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return
    complain(error instanceof CommanderError ? error.message.replace(/^error: /, '') : messageOf(error))
    process.exitCode = BAD_INPUT
  }
}
