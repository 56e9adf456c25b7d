import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import jpeg from 'jpeg-js'
import { chromium } from '@playwright/test'
import manifest from '../../package.json' with { type: 'json' }
import { EditorPage } from '../support/editor-page'
import { expect, test } from './electron-app'

test.skip(process.platform !== 'linux', 'These install the Linux packages.')

const { ELECTRON_DIST, ELECTRON_DIST_VERSION, ELECTRON_RUNNER } = process.env
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

/** A packaged app lets no debugger into its main process, so only its page is driven. */
async function withWindow(cwd: string, [program, ...args]: string[], use: (app: EditorPage) => Promise<void>) {
  const env = { ...process.env, XDG_CONFIG_HOME: join(cwd, 'config') }
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(child, 'exit')
  let said = ''
  child.stderr.on('data', (text) => (said += text))
  try {
    await expect.poll(() => said, { timeout: 300_000 }).toMatch(/ws:\/\/\S+\n/)
    const browser = await chromium.connectOverCDP(said.match(/ws:\/\/\S+/)![0], { timeout: 300_000 })
    await expect.poll(() => browser.contexts()[0].pages().length).toBe(1)
    const [page] = browser.contexts()[0].pages()
    page.setDefaultTimeout(120_000)
    await use(new EditorPage(page))
  } finally {
    process.kill(-child.pid!, 'SIGKILL')
    await exited
  }
}

async function generateAndSolve(app: EditorPage) {
  await expect(app.status).toContainText('One solution')
  await app.button('Solve').click()
  await expect(app.outcome).toHaveText(/^\d+ steps$/)
}

test('the unpacked tar.gz works as a command and as a window, with its fuses blown and nothing spare inside', async ({
  folder,
}) => {
  const electron = ELECTRON_DIST
    ? [`-c.electronDist=${ELECTRON_DIST}`, `-c.electronVersion=${ELECTRON_DIST_VERSION}`]
    : []
  run(
    '.',
    'npm',
    'run',
    'dist',
    '--',
    '--linux',
    'tar.gz',
    '--x64',
    `-c.directories.output=${join(folder, 'dist')}`,
    '-c.compression=store',
    ...electron,
  )
  const archive = readdirSync(join(folder, 'dist')).find((name) => name.endsWith('.tar.gz'))!
  run(folder, 'tar', '-xf', join('dist', archive), '--strip-components=1')

  const fuses = await getCurrentFuseWire(join(folder, 'mazewright'))
  const {
    RunAsNode,
    EnableNodeOptionsEnvironmentVariable,
    EnableNodeCliInspectArguments,
    GrantFileProtocolExtraPrivileges,
  } = FuseV1Options
  const wanted = [
    RunAsNode,
    EnableNodeOptionsEnvironmentVariable,
    EnableNodeCliInspectArguments,
    GrantFileProtocolExtraPrivileges,
    FuseV1Options.OnlyLoadAppFromAsar,
  ]
  expect(String.fromCharCode(...wanted.map((fuse) => fuses[fuse]))).toBe('00001')
  const inside = listPackage(join(folder, 'resources', 'app.asar'), { isPack: false })
  expect(inside).toContain('/out/main/engine.cjs')
  expect(
    inside.filter((path) =>
      /\.(ts|vue|map)$|^\/(tests|shared|renderer)|node_modules\/(vue|zod|electron|vite)\b/.test(path),
    ),
  ).toEqual([])
  expect(readFileSync(join(folder, 'resources', 'licences', 'third-party-window.txt'), 'utf8')).toContain(
    'SIL OPEN FONT LICENSE',
  )

  await test.step('it answers as the command does, through a link and with no display', () => {
    symlinkSync(join(folder, 'mazewright'), join(folder, 'link'))
    // A runner adds Chromium's switches, which belong before the command's words.
    const shell = (line: string, input?: string) => {
      const script = `mazewright() { ./link "\${switches[@]}" "$@"; }; switches=("$@"); ${line}`
      const [program, ...args] = [ELECTRON_RUNNER ?? [], 'bash', '-c', script, 'bash'].flat()
      const env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined }
      const result = spawnSync(program, args, { cwd: folder, env, input, encoding: 'utf8' })
      // On a machine with no system bus, Chromium says so before any of our code runs.
      return { ...result, stderr: result.stderr.replace(/^.*ERROR:dbus.*\n/gm, '') }
    }
    const large = 'generate --rows 300 --cols 300 --seed 1'
    const underNode = run('.', process.execPath, 'out/main/cli.cjs', ...large.split(' '))
    expect(shell(`mazewright ${large}`)).toMatchObject({ status: 0, stdout: underNode, stderr: '' })
    // A batch is made in threads, which load their code from the archive.
    const batch = 'generate --count 30 --seed 1'
    const batchUnderNode = run('.', process.execPath, 'out/main/cli.cjs', ...batch.split(' '))
    expect(shell(`mazewright ${batch}`)).toMatchObject({ status: 0, stdout: batchUnderNode, stderr: '' })
    // So do the fonts and the JPEG decoder, and a figure's curves come out alike in both engines.
    const square = Buffer.alloc(4 * 60 * 60).map((_, at) =>
      Math.abs(at / 240 - 30) < 20 && Math.abs(((at / 4) % 60) - 30) < 20 ? 0 : 255,
    )
    const photo = join(folder, 'square.jpg')
    writeFileSync(photo, jpeg.encode({ width: 60, height: 60, data: square }, 90).data)
    for (const figure of ['--outline cat', '--text Mia', `--mask ${photo}`]) {
      const words = `generate ${figure} --difficulty easy --seed 1`
      const stdout = run('.', process.execPath, 'out/main/cli.cjs', ...words.split(' '))
      expect(shell(`mazewright ${words}`)).toMatchObject({ status: 0, stdout })
    }
    expect(shell('mazewright --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') })
    expect(shell('mazewright solve - --json', '2 1 3')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('"route":null'),
    })
    expect(shell('mazewright slove')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^mazewright: “slove”.*\n$/),
    })
    const pictures =
      'mazewright generate --seed 1 -o a.png && mazewright convert a.png --title Typed --to pdf | pdftotext - -'
    expect(shell(pictures)).toMatchObject({ status: 0, stdout: expect.stringContaining('Typed') })
    expect(shell('ELECTRON_RUN_AS_NODE=1 mazewright --version').stdout).toBe(`${manifest.version}\n`)
  })

  mkdirSync(join(folder, 'config', 'Mazewright'), { recursive: true })
  writeFileSync(join(folder, 'config', 'Mazewright', 'settings.json'), JSON.stringify({ lastFolder: folder }))
  const savedPdf = () => readdirSync(folder).find((name) => name.endsWith('.pdf'))
  const command = [ELECTRON_RUNNER ?? [], './mazewright', '--remote-debugging-port=0'].flat()
  await withWindow(folder, command, async (app) => {
    await generateAndSolve(app)
    await app.page.getByLabel('Title').fill('Packed')
    await app.button('Print…').click()
    await app.dialog.getByRole('button', { name: /^Save PDF/ }).click()
    // The system's own save dialog, answered as a person would.
    const pressSave = () =>
      spawnSync('sh', [
        '-c',
        'xdotool search --onlyvisible --name ^Save windowfocus --sync mousemove --window %1 400 25 && xdotool key alt+s',
      ])
    await expect.poll(() => savedPdf() ?? void pressSave(), { intervals: [3000] }).toBeDefined()

    await app.page.keyboard.press('Escape')
    await app.button('Generate…').click()
    await app.dialog.getByLabel('How many').fill('30')
    await app.button('Generate 30 mazes').click()
    await expect.poll(() => app.store('document', ({ mazes }) => mazes.length)).toBe(30)
  })
  expect(run(folder, 'pdftotext', savedPdf()!, '-')).toContain('Packed')
})

const SOURCES = {
  'the packed file': (folder) => {
    run('.', 'npm', 'pack', '--pack-destination', folder)
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
    )
  },
  'the repository': () => `git+${pathToFileURL(resolve('.'))}`,
}

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`npm installs ${name}, whose command generates, solves, writes a PDF and opens the window`, async ({
    folder,
  }) => {
    const source = sourceIn(folder)
    const project = join(folder, 'project')
    mkdirSync(project)
    writeFileSync(join(project, 'package.json'), '{}')
    run(project, 'npm', 'install', source)
    expect(existsSync(join(project, 'node_modules', 'electron'))).toBe(true)

    const command = join(project, 'node_modules', '.bin', 'mazewright')
    run(project, command, 'generate', '--seed', '1', '-o', 'a.maze')
    expect(JSON.parse(run(project, command, 'solve', 'a.maze', '--json')).steps).toBeGreaterThan(20)
    run(project, command, 'convert', 'a.maze', '--title', 'Installed', '-o', 'a.pdf')
    expect(run(project, 'pdftotext', 'a.pdf', '-')).toContain('Installed')

    // The command passes no switches on, so the Electron that it finds is one that adds the debugging port.
    const real = run(project, 'node', '-p', 'require("electron")').trim().split('\n').at(-1)
    writeFileSync(join(folder, 'electron'), `#!/bin/sh\nexec '${real}' "$@" --remote-debugging-port=0\n`, {
      mode: 0o755,
    })
    await withWindow(project, ['env', `ELECTRON_OVERRIDE_DIST_PATH=${folder}`, command], generateAndSolve)
  })
}
