import type { HostHandlers } from '@shared/host'
import { RecoveryCopy } from '@shared/recovery-copy'
import { takeTurns } from '@shared/turns'
import { blobOf } from './blob'

const COPY_URL = '/unsaved.maze'
const copy = new RecoveryCopy()
const inTurn = takeTurns()

/** Only the first tab keeps a copy, so that tabs cannot take or drop each other's. */
const storage = new Promise<Cache | null>((resolve) => {
  void navigator.locks.request('recovery', { ifAvailable: true }, (lock) => {
    resolve(lock && caches.open('recovery'))
    return new Promise(() => undefined)
  })
})

export const recoveryHandlers: Pick<HostHandlers, 'startUp' | 'keepRecovery' | 'finishRecovery'> = {
  async startUp() {
    const kept = await (await storage)?.match(COPY_URL)
    if (!kept) return { recovered: null, warning: null, file: null }
    const state = { name: decodeURI(kept.headers.get('name') ?? ''), file: null, isImported: false, isModified: true }
    return { recovered: { state, bytes: new Uint8Array(await kept.arrayBuffer()) }, warning: null, file: null }
  },
  keepRecovery: (update) =>
    inTurn(async () => {
      if (!update) return void (await (await storage)?.delete(COPY_URL))
      const { mazeFileParts } = await import('@shared/formats/maze-file')
      const file = await blobOf(mazeFileParts(copy.apply(update)))
      await (await storage)?.put(COPY_URL, new Response(file, { headers: { name: encodeURI(update.state.name) } }))
    }),
  finishRecovery: (opened) => (opened ? null : 'Unsaved work from last time could not be brought back.'),
}
