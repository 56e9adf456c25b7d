import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { describeLeftovers } from '@shared/formats/file-names'
import { safeWrite } from './safe-write'

export interface ExportFile {
  path: string
  bytes: Uint8Array
  /** One that is there already serves, and its owner may have painted it over. */
  isCompanion?: boolean
}

/** Writes files that share a folder. Returns a warning if an earlier export has left others that look like them. */
export async function writeExport(files: ExportFile[], signal?: AbortSignal): Promise<string | null> {
  for (const { path, bytes, isCompanion } of files) {
    if (!(isCompanion && existsSync(path))) await safeWrite(path, bytes, signal)
  }
  const written = files.filter(({ isCompanion }) => !isCompanion).map(({ path }) => basename(path))
  return describeLeftovers(written, await readdir(dirname(files[0].path)).catch(() => []))
}
