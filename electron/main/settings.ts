import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { safeWrite } from '../files/safe-write'

const MOST_RECENT_FILES = 10

const schema = z.object({
  recentFiles: z.array(z.string()).max(MOST_RECENT_FILES).catch([]),
  lastFolder: z.string().optional().catch(undefined),
  window: z
    .object({ width: z.int().min(1).max(20_000), height: z.int().min(1).max(20_000), isMaximized: z.boolean() })
    .catch({ width: 1280, height: 820, isMaximized: false }),
})

type Values = z.infer<typeof schema>

/** Conveniences only: whatever is damaged falls back to its default, and a failure to store them bothers nobody. */
export class Settings {
  values: Values
  /** Settles when all changes so far are on disk. */
  stored: Promise<void> = Promise.resolve()

  constructor(private readonly path: string) {
    try {
      this.values = schema.parse(JSON.parse(readFileSync(path, 'utf8')))
    } catch {
      this.values = schema.parse({})
    }
  }

  update(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes }
    this.stored = this.stored
      .then(() => safeWrite(this.path, Buffer.from(JSON.stringify(this.values))))
      .catch(console.warn)
  }

  addRecentFile(path: string): void {
    this.update({ recentFiles: [...new Set([path, ...this.values.recentFiles])].slice(0, MOST_RECENT_FILES) })
  }
}
