import { app } from 'electron'
import { commandWords, fileArguments, ownArguments } from './arguments'

const words = ownArguments(process.argv, Boolean(process.defaultApp))

async function openWindow(): Promise<void> {
  const files = fileArguments(words)
  if (app.requestSingleInstanceLock({ files })) (await import('./start')).startApp(files)
  else app.quit()
}

/** Ends the process, unless the command turns out to name a file for the window. */
async function answerCommand(command: string[]): Promise<void> {
  let wantsWindow = false
  await (await import('../cli/run')).runCommand(command, () => void (wantsWindow = true))
  if (wantsWindow) return openWindow()
  for (const stream of [process.stdout, process.stderr]) await new Promise((flushed) => stream.write('', flushed))
  app.exit(Number(process.exitCode ?? 0))
}

const command = commandWords(words)

/** Chromium waits for this (see electron.vite.config.ts), so a command is over before anything asks for a display. */
export const started = command ? answerCommand(command) : openWindow()
