import { defineConfig } from 'vitest/config'
import { alias } from './vite.web.config.ts'

const project = (name: string, globalSetup?: string): object => ({
  resolve: { alias },
  test: {
    name,
    globalSetup,
    tags: [{ name: 'long', description: 'Runs with the system tests, since it takes seconds.' }],
    include: [`tests/${name}/**/*.test.ts`],
    setupFiles: ['tests/support/seed-properties.ts'],
    // Only a guard against hangs: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
})

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [project('unit'), project('cli', 'tests/cli/build-command.ts'), project('system')],
  },
})
