import fs from 'node:fs/promises'
import { join } from 'node:path'

const NAME = /^\.mazewright-\w+\.tmp$/
/** A file that nobody has written to for so long belongs to no write that is under way. */
const ABANDONED_AFTER_MS = 10 * 60_000

const sweptFolders = new Set<string>()

export const temporaryPathIn = (folder: string): string =>
  join(folder, `.mazewright-${Math.random().toString(36).slice(2)}.tmp`)

/** Removes what a kill or a power cut left behind. It looks once a run, as an export may write thousands of files. */
export async function sweepTemporaryFiles(folder: string): Promise<void> {
  if (sweptFolders.has(folder)) return
  sweptFolders.add(folder)
  for (const name of (await fs.readdir(folder)).filter((name) => NAME.test(name))) {
    const path = join(folder, name)
    if (Date.now() - (await fs.stat(path)).mtimeMs > ABANDONED_AFTER_MS) await fs.rm(path)
  }
}
