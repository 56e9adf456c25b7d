// `npm start`: the desktop app or, where Electron cannot be downloaded, the same editor in a browser.
import { spawnSync } from 'node:child_process'
import { createServer } from 'vite'

const electron = spawnSync(process.execPath, ['-p', 'require("electron")'], { encoding: 'utf8' })

if (electron.status === 0) {
  const binary = electron.stdout.trim().split('\n').at(-1)
  process.exitCode = spawnSync(binary, ['.', ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1
} else {
  console.log('Electron could not be downloaded, so the same editor is served for your browser instead.')
  const server = await createServer({ configFile: 'vite.web.config.ts' })
  await server.listen()
  server.printUrls()
}
