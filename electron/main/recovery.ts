import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { takeTurns } from '@shared/base/turns'
import type { MazeDocument } from '@shared/document/document'
import { mazeFileParts } from '@shared/formats/maze-file'
import { readUserFile } from '../files/read-file'
import { safeWrite } from '../files/safe-write'

const originSchema = z.object({
  name: z.string(),
  isImported: z.boolean(),
  file: z.object({ path: z.string(), digest: z.string().optional() }).nullable(),
})

/** Where unsaved work belongs. */
export type Origin = z.infer<typeof originSchema>

const NO_ORIGIN: Origin = { name: 'Recovered', isImported: false, file: null }

/**
 * The copy of unsaved work, as an ordinary .maze file. A marker stands while the window opens it, so a marker found at
 * the next start means that the copy brought the app down.
 */
export class Recovery {
  private readonly copyPath: string
  private readonly originPath: string
  private readonly markerPath: string
  /** A slow write must not land after the drop that followed it. */
  private readonly inTurn = takeTurns()
  private isClosed = false

  constructor(private readonly folder: string) {
    this.copyPath = join(folder, 'unsaved.maze')
    this.originPath = join(folder, 'unsaved.json')
    this.markerPath = join(folder, 'opening')
  }

  keep(document: MazeDocument, origin: Origin): Promise<void> {
    return this.inTurn(async () => {
      if (this.isClosed) return
      await mkdir(this.folder, { recursive: true, mode: 0o700 })
      await safeWrite(this.originPath, Buffer.from(JSON.stringify(origin)))
      await safeWrite(this.copyPath, mazeFileParts(document))
    })
  }

  drop(): Promise<void> {
    return this.inTurn(() => this.remove(this.copyPath, this.originPath, this.markerPath))
  }

  /** Drops the copy for good: an update still on its way must not bring back work that the user discarded. */
  close(): Promise<void> {
    this.isClosed = true
    return this.drop()
  }

  /** The copy, or a warning if it had to be set aside, or null if there is none. */
  begin(): Promise<{ origin: Origin; bytes: Uint8Array } | string | null> {
    return this.inTurn(async () => {
      if (!existsSync(this.copyPath)) return null
      const bytes = existsSync(this.markerPath) ? null : await readUserFile(this.copyPath).catch(() => null)
      if (!bytes) return this.setAside()
      // A full disk must not keep the work from coming back.
      await writeFile(this.markerPath, '').catch(console.warn)
      const origin = await readFile(this.originPath, 'utf8')
        .then((text) => originSchema.parse(JSON.parse(text)))
        .catch(() => NO_ORIGIN)
      return { origin, bytes }
    })
  }

  /** Returns a warning if the copy had to be set aside. */
  finish(opened: boolean): Promise<string | null> {
    return this.inTurn(async () => (opened ? this.remove(this.markerPath).then(() => null) : this.setAside()))
  }

  private async setAside(): Promise<string> {
    const kept = join(this.folder, `not-recovered-${new Date().toISOString().replace(/[:.]/g, '-')}.maze`)
    const failure = 'Unsaved work from last time could not be brought back.'
    try {
      await rename(this.copyPath, kept)
    } catch {
      return `${failure} Copy ${this.copyPath} before you edit anything, or it will be replaced.`
    }
    await this.remove(this.originPath, this.markerPath).catch(console.warn)
    return `${failure} Its file has been kept as ${kept}`
  }

  private async remove(...paths: string[]): Promise<void> {
    for (const path of paths) await rm(path, { force: true })
  }
}
