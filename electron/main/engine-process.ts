import { join } from 'node:path'
import { app, utilityProcess } from 'electron'
import type { SpawnEngine } from '@shared/engine/engines'

export const spawnEngine: SpawnEngine = (lane, onReply, onExit) => {
  const script = join(app.getAppPath(), 'out', 'main', 'engine.cjs')
  const child = utilityProcess.fork(script, [], { serviceName: `Mazewright ${lane} engine` })
  child.on('message', onReply)
  // `exit` follows a fatal `error` too, but an error that nobody listens to would bring the main process down.
  child.on('error', console.warn)
  child.once('exit', onExit)
  return {
    send: (request) => child.postMessage(request),
    kill() {
      // Before `spawn`, killing does nothing.
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}
