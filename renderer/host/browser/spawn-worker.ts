import type { SpawnEngine } from '@shared/engine/engines'

/** Engines that are workers. The page starts two, and those start more for a batch. */
export const spawnWith =
  (create: (name: string) => Worker): SpawnEngine =>
  (name, onReply, onExit) => {
    const worker = create(name)
    worker.onmessage = ({ data }) => onReply(data)
    worker.onerror = () => {
      worker.terminate()
      onExit()
    }
    return { send: (request) => worker.postMessage(request), kill: () => worker.terminate() }
  }
