import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../support/folder'

it('npm start lets Electron say that it is downloading, and then runs it', () => {
  const folder = temporaryFolder()
  const electron = join(folder, 'node_modules', 'electron')
  mkdirSync(electron, { recursive: true })
  // As the package does the first time. Node stands in for the binary, and runs the folder's index.js.
  writeFileSync(join(electron, 'index.js'), 'console.log("Downloading"); module.exports = process.execPath')
  writeFileSync(join(folder, 'index.js'), 'console.log("Started", process.argv[2]); process.exitCode = 3')
  copyFileSync('scripts/start.js', join(folder, 'start.mjs'))
  expect(spawnSync(process.execPath, ['start.mjs', 'a.maze'], { cwd: folder, encoding: 'utf8' })).toMatchObject({
    stdout: 'Downloading\nStarted a.maze\n',
    status: 3,
  })
})

it('no Linux package has a launcher that drops the sandbox', () => {
  const [, targets] = /^linux:[^]*?target: \[(.*)\]/m.exec(readFileSync('electron-builder.yml', 'utf8'))!
  expect(targets).not.toMatch(/appimage|snap/i)
})
