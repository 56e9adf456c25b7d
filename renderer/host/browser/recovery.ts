import { takeTurns } from '@shared/base/turns'
import type { HostHandlers, StartUp } from '@shared/engine/host'
import { RecoveryCopy } from '@shared/engine/recovery-copy'
import { mazeFileBlob } from './blob'
import { download } from './files'

/** Each tab keeps its copy under a key of its own, and holds the lock of that name for as long as it lives. */
const storage = caches.open('recovery')
const ownKey = claimKey().then((key) => (sessionStorage.recoveryKey = key))

const copy = new RecoveryCopy()
const inTurn = takeTurns()

/** The copies that no open tab looks after. */
async function leftBehind(): Promise<string[]> {
  const [copies, { held = [] }] = await Promise.all([(await storage).keys(), navigator.locks.query()])
  return copies.map(({ url }) => url).filter((url) => !held.some(({ name }) => name === url))
}

function tryToLock(name: string): Promise<boolean> {
  return new Promise((resolve) => {
    void navigator.locks.request(name, { ifAvailable: true }, (lock) => {
      resolve(lock !== null)
      return lock && new Promise(() => undefined)
    })
  })
}

/** This tab's own copy from before a reload, or else that of a closed tab, or else a new key. */
async function claimKey(): Promise<string> {
  const left = await leftBehind()
  const own = left.filter((url) => url === sessionStorage.recoveryKey)
  for (const url of [...own, ...left]) if (await tryToLock(url)) return url
  const fresh = `${origin}/unsaved-${crypto.randomUUID()}.maze`
  await tryToLock(fresh)
  return fresh
}

async function findCopy(): Promise<StartUp['recovered']> {
  const kept = await (await storage).match(await ownKey)
  if (!kept) return null
  const state = { name: decodeURI(kept.headers.get('name') ?? ''), file: null, isImported: false, isModified: true }
  return { state, bytes: await kept.bytes() }
}

async function setAside(): Promise<string> {
  const name = download('not-recovered.maze', (await (await (await storage).match(await ownKey))?.blob()) ?? new Blob())
  await (await storage).delete(await ownKey)
  return `Unsaved work from last time could not be brought back. Its file has been downloaded as ${name}.`
}

export const recoveryHandlers: Pick<HostHandlers, 'startUp' | 'keepRecovery' | 'finishRecovery'> = {
  startUp: async () => ({ recovered: await findCopy(), warning: null, file: null, lastFile: null }),
  keepRecovery: (update) =>
    inTurn(async () => {
      if (!update) return void (await (await storage).delete(await ownKey))
      const file = await mazeFileBlob(copy.apply(update))
      await (await storage).put(await ownKey, new Response(file, { headers: { name: encodeURI(update.state.name) } }))
    }),
  async finishRecovery(opened) {
    if (!opened) return inTurn(setAside)
    return (await leftBehind()).length > 0 ? 'Another tab left unsaved work too. Open a new tab to get it back.' : null
  },
}
