import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import electronPath from 'electron'
import { blocksFrom } from '../support/mazes'
import { withSmallDisk } from '../support/small-disk'
import { cell, expect, isRunning, test } from './electron-app'

const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '')

async function killAll(app) {
  const processes = await app.processes()
  for (const { pid } of processes) if (isRunning(pid)) process.kill(pid, 'SIGKILL')
  await expect.poll(() => processes.filter(({ pid }) => isRunning(pid))).toEqual([])
}

test('a drawing survives a kill in mid-stroke, a crash of the page and a log-off', async ({ launch, folder }) => {
  const copy = join(folder, 'profile', 'recovery', 'unsaved.maze')
  const isSettled = () => expect.poll(() => existsSync(join(folder, 'profile', 'recovery', 'opening'))).toBe(false)
  let app = await launch()
  await app.newMaze({ rows: 5, cols: 7, walls: 'Blocks' })
  await app.drag([cell(2, 1), cell(2, 4)], { release: false })
  await expect.poll(() => textOf(copy)).toContain('#####.#')
  await killAll(app)

  app = await launch()
  expect(await app.maze()).toEqual(blocksFrom('1111111/1200001/1111101/1000031/1111111'))
  await expect.poll(() => app.title()).toBe('Untitled • – Mazewright')
  await app.page.getByLabel('Title').fill('Before the crash')
  await expect.poll(() => textOf(copy)).toContain('Before the crash')
  await isSettled()

  // Playwright cannot follow a page through a crash, so from here the main process looks at it.
  const inPage = (script: string) =>
    app.electron.evaluate(
      ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
      script,
    )
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
  })
  await expect.poll(() => inPage('document.querySelector("aside input")?.value')).toBe('Before the crash')
  await expect.poll(() => app.title()).toContain('•')
  await isSettled()

  // A system that logs off asks the app to quit, and kills it while the question is still unanswered.
  await app.electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = (_window, { message }) => new Promise(() => globalThis.questions.push(message))
  })
  app.electron.process().kill('SIGTERM')
  await expect.poll(() => app.questions()).toEqual(['Save your changes to “Untitled”?'])
  await killAll(app)

  app = await launch()
  await expect(app.page.getByLabel('Title')).toHaveValue('Before the crash')
  await app.quit('Don’t Save')
  expect(existsSync(copy)).toBe(false)
})

test('damaged data does not stop the app, and no save goes wrong in silence', async ({ launch, folder }) => {
  const [profile, recovery, work] = [join(folder, 'profile'), join(folder, 'profile', 'recovery'), join(folder, 'work')]
  for (const path of [recovery, work]) mkdirSync(path, { recursive: true })
  writeFileSync(join(recovery, 'unsaved.maze'), '{"format": "mazewright", "version": 1, "mazes": [{"ro')
  writeFileSync(join(profile, 'settings.json'), '\0\0{')
  const app = await launch()
  await expect(app.alert).toContainText('could not be brought back')
  expect(readdirSync(recovery)).toEqual([expect.stringMatching(/^not-recovered-.*\.maze$/)])
  const title = app.page.getByLabel('Title')
  const path = join(work, 'course.maze')

  await test.step('a second launch hands its file to the first', async () => {
    writeFileSync(path, '2 0 1 0 3\n1 0 0 0 1\n')
    expect(spawnSync(String(electronPath), ['.', `--user-data-dir=${profile}`, path], { stdio: 'ignore' }).status).toBe(
      0,
    )
    await expect.poll(() => app.title()).toBe('course – Mazewright')
  })

  await test.step('an imported file is never saved over', async () => {
    await app.answer(path)
    await app.menu('file.save')
    await expect(app.alert).toContainText('imported from')
    expect([await app.questions(), textOf(path)]).toEqual([[join(work, 'course 2.maze')], '2 0 1 0 3\n1 0 0 0 1\n'])
  })

  const own = join(work, 'own.maze')
  await test.step('an edit made during a save stays unsaved', async () => {
    await title.fill('First')
    await app.electron.evaluate(({ dialog }, filePath) => {
      const usual = dialog.showSaveDialog
      dialog.showSaveDialog = () => {
        dialog.showSaveDialog = usual
        return new Promise((resolve) => (globalThis.finishSaving = () => resolve({ canceled: false, filePath })))
      }
    }, own)
    await app.menu('file.save')
    await expect.poll(() => app.electron.evaluate(() => 'finishSaving' in globalThis)).toBe(true)
    await title.fill('Second')
    await app.electron.evaluate(() => globalThis.finishSaving())
    await expect.poll(() => app.title()).toBe('own • – Mazewright')
    expect(textOf(own)).toContain('First')
  })

  await test.step('a file that another program changed is replaced only after a question', async () => {
    writeFileSync(own, textOf(own).replace('First', 'Other'))
    await app.answer('Cancel')
    await app.menu('file.save')
    await expect.poll(() => app.questions()).toContain('“own.maze” has been changed by another program.')
    expect(textOf(own)).toContain('Other')
    await app.answer('Replace')
    await app.menu('file.save')
    await expect.poll(() => app.title()).toBe('own – Mazewright')
    expect(textOf(own)).toContain('Second')
  })

  await test.step('a save that fails says why, and the document stays modified', async () => {
    await title.fill('Third')
    chmodSync(own, 0o444)
    await app.menu('file.save')
    await expect(app.alert).toHaveText('Could not save “own.maze”: it is read-only.')
    rmSync(work, { recursive: true })
    await app.menu('file.save')
    await expect(app.alert).toHaveText('Could not save “own.maze”: its folder does not exist.')
    expect(await app.title()).toBe('own • – Mazewright')
  })

  await test.step('a window that hangs is offered a way out that keeps the work', async () => {
    await app.answer('Keep Waiting')
    await app.electron.evaluate(({ BrowserWindow }) => void BrowserWindow.getAllWindows()[0].emit('unresponsive'))
    await expect.poll(() => app.questions()).toContain('The window is not responding.')
  })

  await test.step('a dropped file opens, after the question', async () => {
    const dropped = join(folder, 'dropped.txt')
    writeFileSync(dropped, '2 0 0 3\n')
    await app.answer('Don’t Save')
    const input = await app.page.context().newCDPSession(app.page)
    const data = { items: [], files: [dropped], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await input.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data })
    await expect.poll(() => app.title()).toBe('dropped – Mazewright')
  })
})

test('a save needs no engine, and an export spares the files beside it', async ({ launch, folder }) => {
  test.skip(process.platform === 'win32', 'It freezes processes by a signal.')
  const app = await launch()
  await expect(app.status).toContainText('One solution')
  const engines = await app.engines()
  for (const { pid } of engines) process.kill(pid, 'SIGSTOP')
  try {
    await app.page.getByLabel('Title').fill('In a hurry')
    await expect.poll(() => textOf(join(folder, 'profile', 'recovery', 'unsaved.maze'))).toContain('In a hurry')
    await app.answer(join(folder, 'hurry.maze'))
    await app.menu('file.save')
    await expect.poll(() => textOf(join(folder, 'hurry.maze'))).toContain('In a hurry')
  } finally {
    for (const { pid } of engines) process.kill(pid, 'SIGCONT')
  }

  const exportMaps = (count: number) =>
    app.page.evaluate((count) => {
      const bytes = new TextEncoder().encode('new')
      const maps = Array.from({ length: count }, (_, at) => ({ name: `a-0${at + 1}.tmj`, bytes }))
      return mazewrightHost.request('exportFiles', [...maps, { name: 'tiles.png', bytes, isCompanion: true }])
    }, count)
  writeFileSync(join(folder, 'tiles.png'), 'painted')
  await app.answer(folder, folder, 'Replace', 'OK')
  expect([await exportMaps(3), await exportMaps(2)]).toMatchObject([{ ok: true }, { ok: true }])
  expect((await app.questions()).at(-1)).toBe('“a-03.tmj” is left from an earlier export.')
  expect(textOf(join(folder, 'tiles.png'))).toBe('painted')
})

test('a disk that is really full keeps its old files, in a save and in an export', async ({ launch, folder }) => {
  test.skip(process.platform !== 'linux', 'It mounts a tmpfs.')
  const [disk, large] = [join(folder, 'disk'), join(folder, 'large.txt')]
  writeFileSync(large, Array.from({ length: 300 }, (_, row) => (row ? '0' : '23').padEnd(300, '0')).join('\n'))
  // Mounted first: an app in a namespace of its own would not see a later mount.
  await withSmallDisk(disk, async () => {
    for (const name of ['old.maze', 'old.txt']) writeFileSync(join(disk, name), 'old')
    const app = await launch(large)
    await app.page.getByLabel('Title').fill('Too large')
    await app.answer(join(disk, 'old.maze'))
    await app.menu('file.save')
    await expect(app.alert).toHaveText('Could not save “old.maze”: the disk is full.')
    expect(await app.title()).toBe('large • – Mazewright')

    await app.answer(join(disk, 'old.txt'))
    const exported = app.page.evaluate(() =>
      mazewrightHost.request('exportFiles', [{ name: 'a.txt', bytes: new Uint8Array(99_999) }]),
    )
    expect(await exported).toEqual({ ok: false, message: 'Could not save “old.txt”: the disk is full.' })
    expect(readdirSync(disk).map((name) => textOf(join(disk, name)))).toEqual(['old', 'old'])
    await app.quit('Don’t Save')
  })
})
