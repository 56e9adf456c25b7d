import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

/** CHROMIUM, else Playwright's own download, else one on the PATH. That comes last, as on Ubuntu it is a snap. */
export const chromiumPath =
  process.env.CHROMIUM ??
  [
    chromium.executablePath(),
    ...(process.env.PATH ?? '')
      .split(delimiter)
      .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name))),
  ].find(existsSync)
