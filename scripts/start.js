// `npm start`: the desktop app or, where Electron cannot be downloaded, the same editor in a browser.
import { spawnSync } from 'node:child_process'

// The first time, this downloads Electron, and says so on our terminal.
const electron = await import('electron').catch(() => null)

if (electron) {
  process.exitCode = spawnSync(electron.default, ['.', ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1
} else {
  console.log('Electron could not be downloaded, so the same editor is served for your browser instead.')
  const { createServer } = await import('vite')
  const server = await createServer({ configFile: 'vite.web.config.ts' })
  await server.listen()
  server.printUrls()
}
