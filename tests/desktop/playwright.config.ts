import { defineConfig } from '@playwright/test'

// A few long journeys, one at a time. The limits allow for an emulated Electron.
export default defineConfig({
  outputDir: '../../test-results/desktop',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 1_200_000,
  expect: { timeout: 90_000 },
})
