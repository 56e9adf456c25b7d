import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pdfInfo, pdfText } from '../support/poppler'
import { cell, expect, test, type DesktopApp } from './electron-app'

/** Each step leaves a screenshot in test-results/, for a person to look at. */
async function look(app: DesktopApp, name: string) {
  await app.page.screenshot({ path: test.info().outputPath(`${name}.png`) })
}

async function savePdf(app: DesktopApp, path: string) {
  await app.answer(path)
  await app.button('Save PDF').click()
  await expect(app.dialog).toBeHidden()
  return pdfText(path).split('\f').slice(0, -1)
}

const previewIsReady = (app: DesktopApp) =>
  expect(app.page.getByTestId('preview')).toHaveAttribute('aria-busy', 'false')
const pagesAreReady = (app: DesktopApp) => expect(app.dialog.getByRole('img').first().locator('svg')).toBeVisible()

test('a parent, a teacher and a publisher, one after another in one window', async ({ launch, folder }) => {
  let app = await launch()

  await app.button('Generate…').click()
  await app.dialog.getByLabel('Easy').check()
  await app.typeName('Anna Sofía')
  await previewIsReady(app)
  await look(app, '1a-name')
  await app.button('Generate').click()
  await app.button('Print…').click()
  await app.dialog.getByLabel('Maze title').fill('Happy birthday!')
  await pagesAreReady(app)
  await look(app, '1b-sheet')
  await expect(app.dialog).not.toContainText('too narrow')
  expect(await savePdf(app, join(folder, 'name.pdf'))).toEqual([expect.stringContaining('Happy birthday!')])
  expect(pdfInfo(join(folder, 'name.pdf')).widthPt).toBeGreaterThan(700)

  await app.button('Generate…').click()
  await app.showMoreOptions()
  await app.button('Reset').click()
  await app.dialog.getByLabel('How many').fill('30')
  await previewIsReady(app)
  await look(app, '2a-thirty')
  await app.button('Generate 30 mazes').click()
  await pagesAreReady(app)
  await look(app, '2b-class-set')
  const sheets = await savePdf(app, join(folder, 'class.pdf'))
  expect(sheets.filter((text) => /Name[^]*Maze \d+/.test(text))).toHaveLength(30)
  expect(
    sheets
      .slice(30)
      .join()
      .match(/Maze \d+/g),
  ).toHaveLength(30)
  expect(sheets.join()).not.toContain('birthday')
  expect(pdfInfo(join(folder, 'class.pdf')).widthPt).toBeLessThan(700)

  await app.answer('Don’t Save')
  await app.newMaze()
  await app.button('Print…').click()
  await app.dialog.getByLabel('Book').check()
  await app.dialog.getByLabel('Document title').fill('A Hundred Mazes')
  await app.button('Make more').click()
  await previewIsReady(app)
  await look(app, '3a-hundred')
  await app.button('Generate 100 mazes').click()
  await expect(app.dialog).toContainText('100 mazes · 128 pages · Meets Amazon KDP’s rules', { timeout: 400_000 })
  await pagesAreReady(app)
  await look(app, '3b-book')
  await app.page.keyboard.press('Escape')
  const goTo37 = async () => {
    await app.page.getByLabel('Maze number').fill('37')
    await app.page.keyboard.press('Enter')
    await expect(app.status).toContainText('One solution')
    return app.maze()
  }
  const generated = await goTo37()
  await app.drag([
    [0.1, 8],
    [generated.cols - 0.1, 8],
  ])
  await expect(app.status).toHaveText('No solution')
  await app.button('Make it solvable').click()
  await expect(app.status).toContainText('One solution')
  await look(app, '3c-mended')
  await app.button('Print…').click()
  await expect(app.dialog).toContainText('Parts are sealed off.')
  await look(app, '3d-check')
  await app.button('Maze 37').click()
  await app.button('Connect the sealed-off parts').click()
  await expect(app.button('Connect the sealed-off parts')).toBeHidden()
  await expect(app.status).toContainText('One solution')
  const changed = await app.maze()
  expect(changed.cells).not.toEqual(generated.cells)
  const book = join(folder, 'book.maze')
  await app.answer(book)
  await app.button('Save').click()
  await expect.poll(() => app.title()).toBe('book – Mazewright')
  expect((await app.questions()).at(-1)).toMatch(/A Hundred Mazes\.maze$/)
  await app.quit()

  app = await launch(book)
  expect(await goTo37()).toEqual(changed)
  await look(app, '3e-reopened')
  await app.button('Print…').click()
  await expect(app.dialog).toContainText('Meets Amazon KDP’s rules')
  expect(await savePdf(app, join(folder, 'book.pdf'))).toHaveLength(128)
})

test('a student and a designer', async ({ launch, folder }) => {
  const app = await launch()
  const matrix = '[[2,0,0,0,0,0,0],\n [0,1,1,1,1,0,0],\n [0,0,0,0,1,0,3],\n [0,1,0,0,0,0,0],\n [0,0,0,1,0,0,0]]'
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), `maze = ${matrix}`)
  await app.canvas.focus()
  await app.page.keyboard.press('ControlOrMeta+v')
  await expect(app.status).toContainText('shortest 8 steps')
  await expect(app.thumbnails).toHaveCount(1)
  await app.button('Solve').click()
  await expect(app.outcome).toHaveText('8 steps')
  await look(app, '4a-solved')
  const [method, visited] = [app.page.getByLabel('Method'), app.page.getByTestId('visited')]
  await method.selectOption('depth-first')
  await app.button('Watch').click()
  await expect(method).toContainText(/Depth first \(\d+ visited\)/)
  await app.page.getByLabel('Position').fill('5')
  await app.button('Step forward').click()
  await expect(visited).toHaveText('6 visited')
  await look(app, '4b-depth-first')
  await method.selectOption('a-star')
  await expect(method).toContainText('A* (14 visited)')
  await expect(app.outcome).toHaveText('Paused')
  await expect(visited).toHaveText('6 visited')
  await look(app, '4c-a-star')
  await app.button('Play').click()
  await expect(app.outcome).toHaveText('8 steps')

  await app.answer('Don’t Save')
  await app.newMaze({ rows: 9, cols: 13, walls: 'Blocks' })
  await look(app, '5a-blank')
  await app.button('Corridor').click()
  await app.button('Fill with walls first').click()
  await expect(app.status).toHaveText('No solution')
  await app.drag([cell(1, 1), cell(1, 7), cell(5, 7), cell(5, 3), cell(7, 3), cell(7, 11)])
  await app.drag([cell(1, 7), cell(1, 11), cell(5, 11)])
  await app.drag([cell(1, 1), cell(3, 1), cell(3, 5)])
  await expect(app.status).toContainText('One solution · 24 steps')
  await look(app, '5b-carved')
  for (const level of ['level-1', 'level-2']) {
    await app.menu('file.exportData')
    await app.dialog.getByLabel('Tiled map').check()
    await expect(app.dialog).toContainText('"orthogonal"')
    await look(app, '5c-export')
    await app.answer(join(folder, `${level}.tmj`))
    await app.button('Save…').click()
    await expect(app.dialog).toBeHidden()
  }
  const map = JSON.parse(readFileSync(join(folder, 'level-2.tmj'), 'utf8'))
  expect(map.layers[0].data.slice(13, 26).join('')).toBe('2311111111112')
  expect(existsSync(join(folder, map.tilesets[0].image))).toBe(true)

  await app.menu('file.exportPicture')
  await app.answer(join(folder, 'level.png'))
  await expect(app.dialog).toContainText('pixels')
  await pagesAreReady(app)
  await look(app, '5d-picture')
  await app.button('Export').click()
  await expect(app.dialog).toBeHidden()
  expect(readdirSync(folder)).toContain('level.png')
  // A click in the native menu is no user gesture, and the window need not even have the focus.
  await app.menu('edit.copy.json')
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/^\[\s*\[/)
  await app.menu('edit.copyPicture')
  await expect(app.page.getByText('Copied as a picture.')).toBeVisible()
  await expect.poll(() => app.hasCopiedPicture()).toBe(true)

  const drawn = await app.maze()
  await app.answer(join(folder, 'level-1.tmj'), 'Don’t Save')
  await app.button('Open').click()
  await expect.poll(() => app.title()).toBe('level-1 – Mazewright')
  expect(await app.maze()).toEqual(drawn)
})
