import { defineConfig } from 'vitest/config'
import { alias } from './vite.web.config.ts'

const project = (name: string, own: object = {}): object => ({
  resolve: { alias },
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    tags: [{ name: 'long', description: 'Runs with the system tests, since it takes seconds.' }],
    setupFiles: ['tests/support/seed-properties.ts'],
    // Only a guard against hangs: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    ...own,
  },
})

/** These replace the window's host. The other unit tests share their modules, which are then compiled and warmed up once. */
const EDITOR = ['tests/unit/editor/**/*.test.ts']

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('unit', { exclude: EDITOR, isolate: false }),
      project('editor', { include: EDITOR }),
      project('cli', { globalSetup: 'tests/cli/build-command.ts' }),
      project('system'),
    ],
  },
})
