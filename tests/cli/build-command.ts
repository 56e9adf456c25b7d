import { resolve } from 'node:path'
import { resolveConfig } from 'electron-vite'
import { build } from 'vite'

/** Inside the project, so that the command finds the packages that are not bundled. */
const OUT_DIR = resolve('node_modules/.cache/mazewright-command')
export const COMMAND = resolve(OUT_DIR, 'cli.cjs')

/** Builds the command alone, as `npm run build` does, once for all the tests that run it. */
export default async function buildCommand() {
  const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production')
  const main = config!.main!
  const rollupOptions = { ...main.build!.rollupOptions, input: { cli: 'electron/cli/index.ts' } }
  await build({ ...main, build: { ...main.build, outDir: OUT_DIR, emptyOutDir: true, rollupOptions } })
}
