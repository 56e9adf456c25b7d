import type { JobContext } from '@shared/base/job-context'

export const NO_ROUTE = 1
export const BAD_INPUT = 2

const REDRAW_MS = 200
let isBarShown = false

function eraseBar(): void {
  if (isBarShown) process.stderr.write('\r\x1b[K')
  isBarShown = false
}

/** One line on standard error. A file's name or content cannot add lines or escape sequences to it. */
export function complain(message: string): void {
  eraseBar()
  process.stderr.write(`mazewright: ${message.replace(/\p{Cc}+/gu, ' ')}\n`)
}

export function print(output: string | Uint8Array): void {
  eraseBar()
  process.stdout.write(output)
}

/** Shows progress on a terminal only, and only for work that takes a while. */
export function jobContext(activity: string): JobContext {
  let drawnAt = Date.now()
  return {
    progress(done) {
      if (!process.stderr.isTTY || Date.now() - drawnAt < REDRAW_MS) return
      if (!process.listeners('exit').includes(eraseBar)) process.on('exit', eraseBar)
      drawnAt = Date.now()
      isBarShown = true
      process.stderr.write(
        `\r${activity} ${'█'.repeat(Math.round(20 * done)).padEnd(20, '░')} ${Math.round(100 * done)} %\x1b[K`,
      )
    },
    loadAsset: async (name) => (await import('../assets')).loadAsset(name),
  }
}
