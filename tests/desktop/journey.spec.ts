import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { blocksFrom } from '../support/mazes'
import { cell, expect, isRunning, test } from './electron-app'

const DRAWN = '1111111/1200001/1111101/1000031/1111111'

test('draw, solve, save, reopen, generate and write a PDF', async ({ launch, folder }) => {
  const path = join(folder, 'Mön labyrinthe.maze')
  let app = await launch()
  await expect(app.status).toContainText('One solution')
  expect(await app.title()).toBe('Untitled – Mazewright')

  await app.newMaze({ rows: 5, cols: 7, walls: 'Blocks' })
  await app.drag([cell(2, 1), cell(2, 4)])
  await app.button('Solve').click()
  await expect(app.outcome).toHaveText('6 steps')
  const engines = await app.engines()
  expect(engines.map(({ name }) => name).sort()).toEqual(['Mazewright quick engine', 'Mazewright slow engine'])

  await app.answer(path.replace('.maze', ''))
  await app.menu('file.save')
  await expect.poll(() => app.title()).toBe('Mön labyrinthe – Mazewright')
  await app.drag([cell(1, 3)])
  await expect.poll(() => app.title()).toContain('•')
  await app.menu('edit.undo')
  await expect.poll(() => app.title()).not.toContain('•')
  await app.quit()
  await expect.poll(() => engines.filter(({ pid }) => isRunning(pid))).toEqual([])

  app = await launch()
  await app.page.screenshot({ path: test.info().outputPath('offer.png') })
  await app.button('Reopen “Mön labyrinthe.maze”').click()
  await expect.poll(() => app.title()).toBe('Mön labyrinthe – Mazewright')
  await expect(app.page.getByText('Reopen')).toBeHidden()
  expect(await app.maze()).toEqual(blocksFrom(DRAWN))
  const recent = () =>
    app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('recent')?.submenu?.items[0].label)
  await expect.poll(recent).toBe(path)

  await app.button('Generate…').click()
  await app.dialog.getByLabel('Hard').check()
  await app.button('Generate').click()
  await expect(app.status).toHaveText(/One solution · \d+ steps · Hard/)
  await app.page.getByLabel('Title').fill('Ξένια & Саша <3')
  await app.button('Print…').click()
  await app.answer(join(folder, 'sheet.pdf'))
  await app.dialog.getByRole('button', { name: /^Save PDF/ }).click()
  await expect.poll(() => readdirSync(folder)).toContain('sheet.pdf')
  expect(execFileSync('pdftotext', [join(folder, 'sheet.pdf'), '-'], { encoding: 'utf8' })).toContain('Ξένια & Саша <3')

  await app.answer('Cancel')
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect.poll(() => app.questions()).toContain('Save your changes to “Mön labyrinthe”?')
  await app.quit('Save')
  expect(readFileSync(path, 'utf8')).toContain('Ξένια & Саша <3')
  expect(readdirSync(join(folder, 'profile', 'recovery'))).toEqual([])
})

test('the engines are killed, cancelled and hurried, and the next click works', async ({ launch, folder }) => {
  const path = join(folder, 'corridor.txt')
  writeFileSync(path, '2 0 0\n1 1 0\n3 0 0\n')
  const app = await launch(path)
  await expect(app.status).toContainText('6 steps')
  const killed = await app.engines()
  for (const { pid } of killed) process.kill(pid, 'SIGKILL')
  await app.button('Solve').evaluate((button) => {
    for (let click = 0; click < 100; click++) button.click()
  })
  await expect(app.outcome).toHaveText('6 steps')

  // Hours of work, so it can only end by being stopped.
  const input = { seed: 1, rows: 2000, cols: 2000, algorithm: 'aldous-broder', count: 20 }
  const startLongJob = () =>
    app.store(
      'tasks',
      `(tasks) => void tasks.run('Working…', 'generate', ${JSON.stringify(input)}).catch((error) => (window.failure = error.message))`,
    )
  const slowEngine = async () => {
    const find = async () => (await app.engines()).find(({ name, pid }) => name.includes('slow') && isRunning(pid))
    await expect.poll(find).toBeDefined()
    return (await find())!.pid
  }

  await startLongJob()
  const cancelled = await slowEngine()
  await app.drag([cell(1, 0)], { button: 'right' })
  await expect(app.outcome).toHaveText('2 steps')
  await app.button('Stop').click()
  await expect.poll(() => isRunning(cancelled)).toBe(false)

  // Cancelled before its process has even started.
  await app.store(
    'tasks',
    `(tasks) => { for (let turn = 0; turn < 3; turn++) { tasks.run('Working…', 'generate', ${JSON.stringify(input)}); tasks.running.at(-1).cancel() } }`,
  )
  await app.menu('maze.clear')
  await expect(app.status).toContainText('Several solutions')
  await expect.poll(async () => (await app.engines()).length).toBe(2)

  await startLongJob()
  await expect(app.button('Stop')).toBeVisible()
  const killSlowEngine = async () => {
    for (const { name, pid } of await app.engines())
      if (name.includes('slow') && isRunning(pid)) process.kill(pid, 'SIGKILL')
    return app.page.evaluate(() => window.failure ?? '')
  }
  await expect.poll(killSlowEngine).toContain('stopped unexpectedly')

  await startLongJob()
  await slowEngine()
  const busy = await app.engines()
  await app.quit('Don’t Save')
  await expect.poll(() => busy.filter(({ pid }) => isRunning(pid))).toEqual([])
})
