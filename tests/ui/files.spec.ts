import { readFileSync } from 'node:fs'
import { defaultLayout } from '@shared/document/layout'
import { encodeMazeFile } from '@shared/formats/maze-file'
import { blocksFrom } from '../support/mazes'
import { cell, expect, test } from './app'

const mazeFile = (...mazes) => encodeMazeFile({ mazes, layout: defaultLayout('en') })

test('a maze that is not square opens, solves, saves and reopens the same', async ({ app, page }) => {
  await app.open('wide.txt', '2 0 1 0 3\n1 0 0 0 1\n')
  await expect(page).toHaveTitle('wide – Mazewright')
  await expect(app.status).toContainText('One solution · 6 steps')
  const { name, bytes } = await app.download(() => app.button('Save').click())
  expect(name).toBe('wide.maze')
  await app.drop('again.maze', bytes)
  await expect(page).toHaveTitle('again – Mazewright')
  expect(await app.maze()).toEqual(blocksFrom('2 0 1 0 3 / 1 0 0 0 1'))
})

test('the modified mark clears on saving, and on undoing back to the save', async ({ app, page }) => {
  await app.newMaze({ walls: 'Blocks' })
  await app.drag([cell(3, 3)])
  await app.download(() => page.keyboard.press('Control+s'))
  await expect(page).toHaveTitle('Untitled – Mazewright')
  await app.button('Undo').click()
  await expect(page).toHaveTitle('Untitled • – Mazewright')
  await app.button('Redo').click()
  await expect(page).toHaveTitle('Untitled – Mazewright')
})

test('nothing unsaved is discarded without a question', async ({ app, page }) => {
  await page.getByLabel('Title').fill('Mine')
  const question = page.waitForEvent('dialog')
  await app.open('other.txt', '2 0 3')
  await (await question).dismiss()
  await expect(page).toHaveTitle('Untitled • – Mazewright')
  page.once('dialog', (dialog) => dialog.accept())
  await app.open('other.txt', '2 0 3')
  await expect(page).toHaveTitle('other – Mazewright')
})

test('a bad file is named with its cause, and the document stays', async ({ app }) => {
  const before = await app.maze()
  const good = Buffer.from(mazeFile(blocksFrom('2 0 3'))).toString()
  const cases = [
    ['empty.maze', '', /empty/],
    ['ragged.csv', '2,0,1\n0,1\n0,0,3', /[Ll]ine 2/],
    ['cut.maze', good.slice(0, 90), /damaged/],
    ['newer.maze', good.replace(/"version": \d+/, '"version": 99'), /newer/],
    ['huge.maze', good.replace(/"rows": ?1/, '"rows": 90000000'), /limit/],
  ]
  for (const [name, content, cause] of cases) {
    await app.open(name, content)
    await expect(app.alert).toContainText(`Could not open “${name}”`)
    await expect(app.alert).toContainText(cause)
  }
  expect(await app.maze()).toEqual(before)
})

test('a pasted matrix takes the first maze’s place, asks for its start and end, and is copied out again', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText())
  await page.evaluate(() => navigator.clipboard.writeText('maze = [[1,1,1,1],[1,0,0,1],[1,0,1,1],[1,1,1,1]]'))
  await page.keyboard.press('Control+v')
  await expect(app.status).toHaveText('Place a start')
  await expect(app.thumbnails).toHaveCount(1)
  await app.drag([cell(2, 1)])
  await expect(app.status).toHaveText('Place an end')
  await app.drag([cell(1, 2)])
  await expect(app.status).toContainText('One solution · 2 steps')
  await page.keyboard.press('Control+c')
  await expect.poll(clipboard).toBe('1 1 1 1\n1 0 3 1\n1 2 1 1\n1 1 1 1\n')
  await app.menu('Edit', 'Copy as JSON')
  await expect.poll(clipboard).toMatch(/^\[\s*\[1, ?1, ?1, ?1\]/)
})

const recoveryCopies = (page) =>
  page.evaluate(async () => {
    const copies = await (await caches.open('recovery')).matchAll()
    return (await Promise.all(copies.map((copy) => copy.text()))).join()
  })

async function leaveUnsaved(page, title: string) {
  await page.getByLabel('Title').fill(title)
  await expect.poll(() => recoveryCopies(page)).toContain(title)
}

async function reload(page) {
  page.once('dialog', (dialog) => dialog.accept())
  await page.reload()
}

async function newTab(context) {
  const tab = await context.newPage()
  await tab.goto('/')
  await tab.getByRole('application').waitFor()
  return tab
}

test('unsaved work comes back after a reload', async ({ app, page }) => {
  await leaveUnsaved(page, 'Not saved')
  const maze = await app.maze()
  await reload(page)
  await expect(page).toHaveTitle('Untitled • – Mazewright')
  expect(await app.maze()).toEqual(maze)
})

test('every tab has a recovery copy of its own, and those of closed tabs come back in new ones', async ({
  context,
}) => {
  const first = await newTab(context)
  await leaveUnsaved(first, 'First tab')
  const second = await newTab(context)
  await expect(second).toHaveTitle('Untitled – Mazewright')
  await leaveUnsaved(second, 'Second tab')
  await first.close()
  await reload(second)
  await expect(second.getByLabel('Title')).toHaveValue('Second tab')
  await expect(second.getByText('Open a new tab')).toBeVisible()
  await expect((await newTab(context)).getByLabel('Title')).toHaveValue('First tab')
})

test('the recovery copy of 0.1 comes back, and a damaged one is handed over', async ({ app, page }) => {
  const store = (text: string) =>
    page.evaluate(async (text) => {
      await (await caches.open('recovery')).put('/unsaved.maze', new Response(text, { headers: { name: 'Old' } }))
    }, text)
  await store('{"format": "mazewright", "ver')
  const { bytes } = await app.download(() => page.reload())
  expect(String(bytes)).toBe('{"format": "mazewright", "ver')
  await expect(app.alert).toContainText('could not be brought back')
  await store(readFileSync('tests/fixtures/version-1.maze', 'utf8'))
  await page.reload()
  await expect(page).toHaveTitle('Old • – Mazewright')
})

test('saving and the recovery copy go on while the engines answer nothing', async ({ app, page }) => {
  await page.evaluate(() => void (Worker.prototype.postMessage = () => undefined))
  await leaveUnsaved(page, 'In a hurry')
  await app.drop('slow.txt', '2 0 3')
  const { bytes } = await app.download(() => app.button('Save').click())
  expect(String(bytes)).toContain('In a hurry')
})

test('the strip adds, duplicates, reorders and deletes, all undoable', async ({ app, page }) => {
  const titles = () => app.store('document', ({ mazes }) => mazes.map(({ title }) => title).join())
  await app.open('abc.maze', mazeFile(...['A', 'B', 'C'].map((title) => ({ ...blocksFrom('2 0 3'), title }))))
  await expect(app.thumbnails).toHaveCount(3)
  await app.thumbnails.nth(0).dragTo(app.thumbnails.nth(2))
  expect(await titles()).toBe('B,C,A')
  await app.thumbnails.nth(1).click()
  await page.keyboard.press('Shift+ArrowLeft')
  await app.button('Duplicate Maze').click()
  expect(await titles()).toBe('C,C,B,A')
  await app.thumbnails.nth(2).click()
  await app.button('Delete Maze').click()
  await app.button('Add Blank Maze…').click()
  await app.button('Create').click()
  await expect.poll(titles).toBe('C,C,A,')
  for (let step = 0; step < 5; step++) await app.button('Undo').click()
  expect(await titles()).toBe('A,B,C')
  await expect(page).toHaveTitle('abc – Mazewright')
})

test('a strip of 2,000 shows only what is in view, and takes no more', async ({ app, page }) => {
  await app.open(
    'book.maze',
    mazeFile(...Array.from({ length: 2000 }, (_, at) => ({ ...blocksFrom('2 0 3'), title: `No. ${at + 1}` }))),
  )
  await page.getByLabel('Maze number').fill('1337')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Title')).toHaveValue('No. 1337')
  await expect(page.getByRole('option', { name: 'No. 1337' })).toBeInViewport()
  expect(await app.thumbnails.count()).toBeLessThan(25)
  await app.button('Duplicate Maze').click()
  await expect(app.alert).toContainText('limit of 2,000')
})
