import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

export const alias = { '@shared': inProject('shared') }

export default defineConfig({
  root: inProject('renderer'),
  plugins: [vue()],
  resolve: { alias },
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: { outDir: inProject('dist/web'), emptyOutDir: true, chunkSizeWarningLimit: 2000 },
})
