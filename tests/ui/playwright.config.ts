import { defineConfig } from '@playwright/test'
import { chromiumPath } from '../support/chromium'

const port = Number(process.env.UI_PORT ?? 4180)
const vite = `--config vite.web.config.ts --outDir ../dist/web-${port}`

export default defineConfig({
  outputDir: `../../test-results/ui-${port}`,
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromiumPath },
  },
  webServer: {
    command: `npx vite build ${vite} --logLevel error && npx vite preview ${vite} --port ${port} --strictPort --bypass-lock`,
    cwd: '../..',
    port,
    timeout: 300_000,
  },
})
