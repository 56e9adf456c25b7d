import { join } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

const inProject = (path: string): string => join(import.meta.dirname, path)

export const alias = { '@shared': inProject('shared') }

export default defineConfig({
  root: inProject('renderer'),
  plugins: [vue()],
  resolve: { alias },
  define: { IS_DESKTOP: false },
  // Found in advance, or the development server would reload the page in the middle of a job.
  optimizeDeps: { entries: ['index.html', 'host/browser/worker.ts'] },
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: { outDir: inProject('dist/web'), emptyOutDir: true, chunkSizeWarningLimit: 2000 },
})
