import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** CHROMIUM, else one on the PATH, else undefined for Playwright's own download. */
export const chromiumPath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find(existsSync)
