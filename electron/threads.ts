import { availableParallelism } from 'node:os'
import type { SpawnEngine } from '@shared/engine/engines'
import { spreadOver } from '@shared/engine/spread'
import createThread from './thread?nodeWorker'

/** Threads end with their process, so cancelling a job stops its helpers too. */
const spawnThread: SpawnEngine = (name, onReply, onExit) => {
  const thread = createThread({ name })
  thread.on('message', onReply)
  // `exit` follows, but an error that nobody listens to would bring the process down.
  thread.on('error', console.warn)
  thread.once('exit', onExit)
  return { send: (request) => thread.postMessage(request), kill: () => void thread.terminate() }
}

export const spread = spreadOver(spawnThread, availableParallelism())
