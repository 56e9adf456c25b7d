import type { Stats } from 'node:fs'
import fs from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode, fileError, nullIfMissing } from './file-error'
import { sweepTemporaryFiles, temporaryPathIn } from './temporary-files'

type Content = Uint8Array | Iterable<Uint8Array>

const ANY_WRITE_PERMISSION = 0o222
const ignore = (): void => undefined
const underWay = new Set<Promise<void>>()

/** A process that ends before this would leave a write half done. */
export const writesFinished = (): Promise<unknown> => Promise.allSettled(underWay)

/**
 * Replaces a file whole or not at all: the bytes go to a file beside it, reach the disk, and then take its name.
 * The packages for this call `write` once and ignore the count, so on a full disk they truncate and report success.
 */
export async function safeWrite(path: string, bytes: Content, signal?: AbortSignal): Promise<void> {
  try {
    const old = await fs.stat(path).catch(nullIfMissing)
    // A pipe or a device cannot be replaced, and a folder fails here with the right cause.
    if (old && !old.isFile()) return await fs.writeFile(path, bytes, { signal })
    const target = await followLinks(path)
    if (old) {
      // A rename would replace it regardless.
      if (!(old.mode & ANY_WRITE_PERMISSION)) throw new Error('it is read-only')
      await fs.access(target, fs.constants.W_OK)
    }
    const writing = replace(target, bytes, old, signal)
    underWay.add(writing)
    await writing.finally(() => underWay.delete(writing))
  } catch (error) {
    throw fileError('save', path, error)
  }
}

/** Unlike `realpath`, this follows a link to a file that does not exist yet. */
async function followLinks(path: string): Promise<string> {
  while ((await fs.lstat(path).catch(nullIfMissing))?.isSymbolicLink()) {
    path = resolve(await fs.realpath(dirname(path)), await fs.readlink(path))
  }
  return path
}

async function replace(target: string, bytes: Content, old: Stats | null, signal?: AbortSignal): Promise<void> {
  await sweepTemporaryFiles(dirname(target)).catch(ignore)
  const temporary = temporaryPathIn(dirname(target))
  try {
    await writeNew(temporary, bytes, old, signal)
    await renamePatiently(temporary, target)
  } catch (error) {
    await fs.rm(temporary, { force: true }).catch(ignore)
    throw error
  }
  // Makes the rename itself survive a power cut. Windows cannot sync a folder.
  await syncFolder(dirname(target)).catch(ignore)
}

async function writeNew(path: string, bytes: Content, like: Stats | null, signal?: AbortSignal): Promise<void> {
  await using file = await fs.open(path, 'wx', like?.mode)
  await fs.writeFile(file, bytes, { signal })
  // Some disks have no owners or modes, and only root may give a file away.
  if (like) await file.chown(like.uid, like.gid).catch(ignore)
  if (like) await file.chmod(like.mode).catch(ignore)
  await file.sync()
}

/** Windows refuses to replace a file that any program has open, with the codes of a missing permission. */
const isHeld = (error: unknown): boolean =>
  process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '')

/** Virus scanners and the indexer hold a file only for a moment. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let triesLeft = 20; ; triesLeft--) {
    try {
      return await fs.rename(from, to)
    } catch (error) {
      if (!isHeld(error)) throw error
      if (triesLeft === 0) throw Object.assign(error as Error, { code: 'EBUSY' })
      await sleep(100)
    }
  }
}

async function syncFolder(path: string): Promise<void> {
  await using folder = await fs.open(path, 'r')
  await folder.sync()
}
