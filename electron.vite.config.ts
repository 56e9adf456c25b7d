import { defineConfig } from 'electron-vite'
import { licencesPlugin, unbundledPackages } from './scripts/licences.ts'
import web, { alias } from './vite.web.config.ts'

// CommonJS starts sooner than modules do, and a sandboxed preload can be nothing else.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'chunks/[name]-[hash].cjs' } as const
const entries = { app: 'electron/main/index.ts', engine: 'electron/engine.ts', cli: 'electron/cli/index.ts' }

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [licencesPlugin(unbundledPackages())],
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
