import { attempt } from '@shared/base/result'
import { Engines } from '@shared/engine/engines'
import type { Answer, Argument, HostBridge, HostEvent, HostHandlers, RequestName } from '@shared/engine/host'
import { nextTask } from '../next-task'
import { fileHandlers, issueTicket } from './files'
import { recoveryHandlers } from './recovery'
import { spawnWith } from './spawn-worker'

const spawnWorker = spawnWith((name) => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name }))

/** The host for a plain browser: for quick tests, and for people who cannot install Electron. */
export function createBrowserHost(): HostBridge<File> {
  const listeners: ((event: HostEvent) => void)[] = []
  const engines = new Engines(spawnWorker)
  engines.start()

  const handlers: HostHandlers = {
    ...fileHandlers,
    ...recoveryHandlers,
    runJob: (request) =>
      engines.run(request, (done) =>
        listeners.forEach((listener) => listener({ type: 'progress', id: request.id, done })),
      ),
    cancelJob: (id) => engines.cancel(id),
    print() {
      print()
      return true
    },
    copyText: (text) => navigator.clipboard.writeText(text),
    copyPicture: (png) =>
      navigator.clipboard.write([
        new ClipboardItem({ 'image/png': new Blob([png as BlobPart], { type: 'image/png' }) }),
      ]),
    askToSave: (name) => (confirm(`Discard your unsaved changes to “${name}”?`) ? 'discard' : 'cancel'),
    showDocument({ isModified }) {
      onbeforeunload = isModified ? (event) => event.preventDefault() : null
    },
    // The window draws its own menu here.
    setMenus: () => undefined,
    close: () => close(),
  }

  return {
    request: <Name extends RequestName>(name: Name, argument: Argument<Name>) =>
      attempt<Answer<Name>>(async () => {
        // Copied and handed over later, as on the way to another process: a job that has to wait must not see later edits.
        const copy = structuredClone(argument)
        await nextTask()
        return handlers[name](copy)
      }),
    ticketFor: (file) => attempt(() => issueTicket(file)),
    onEvent: (listener) => void listeners.push(listener),
  }
}
