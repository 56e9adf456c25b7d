import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { licencesPlugin, unbundledPackages } from './scripts/licences.ts'
import web, { alias } from './vite.web.config.ts'

// CommonJS starts sooner than modules do, and a sandboxed preload can be nothing else.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'chunks/[name]-[hash].cjs' } as const
const entries = { app: 'electron/main/index.ts', engine: 'electron/engine.ts', cli: 'electron/cli/index.ts' }

/** Electron holds Chromium back until an ES module has finished loading. No CommonJS entry can make it wait. */
const awaitedEntry: Plugin = {
  name: 'awaited-entry',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'app.mjs', source: "import app from './app.cjs'\nawait app.started\n" })
  },
}

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [awaitedEntry, licencesPlugin(unbundledPackages())],
    build: { target: 'node26', rollupOptions: { input: entries, output } },
  },
  preload: {
    resolve: { alias },
    build: { rollupOptions: { input: { preload: 'electron/preload.ts' }, output } },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [web.plugins, licencesPlugin()],
    // Leaves the browser host, and its copy of the engine, out of the desktop app.
    define: { IS_DESKTOP: true },
    build: { minify: true, chunkSizeWarningLimit: 2000, rollupOptions: { input: 'renderer/index.html' } },
  },
})
