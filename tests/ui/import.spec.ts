import { existsSync, readFileSync } from 'node:fs'
import { EDITED_TMX, gridOf, npyOf, pgmOf, sheetOf, xlsxOf } from '../unit/formats/data-files'
import { GOAL_IN_A_CORNER, SAMPLES, TWOS, typed } from '../unit/formats/typed-mazes'
import { expect, expectAccessible, test } from './app'

const SHARED = '../shared/mazes'
const size = (app) => app.store('document', ({ maze }) => `${maze.rows} × ${maze.cols} ${maze.style}`)
const lines = (...rows) => `${rows.join('\n')}\n`

const rectangles = (digits) =>
  digits.split(' ').flatMap((row, y) => [...row].map((digit, x) => (digit === '1' ? `M${x} ${y}h1v1h-1z` : '')))
const svgOf = (digits) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 5"><path d="M0 0h7v5H0z" fill="#fff"/><path d="${rectangles(digits).join('')}"/></svg>`

test('one real file of each family opens', async ({ app }) => {
  test.skip(!existsSync(SHARED), `${SHARED} is absent`)
  const entries = JSON.parse(readFileSync(`${SHARED}/expected.json`, 'utf8'))
  for (const family of new Set(entries.map(({ format }) => format))) {
    const { file, rows, cols, grid, start, steps } = entries.find(({ format }) => format === family)
    await app.open(file.split('/')[1], readFileSync(`${SHARED}/${file}`))
    await expect.poll(() => size(app), file).toBe(`${rows} × ${cols} ${grid}`)
    await expect(app.status, file).toContainText(start ? ` ${steps} steps` : 'Place a start')
    await expect(app.dialog).toBeHidden()
  }
})

test('ordinary ways to type or save a maze open with no question', async ({ app }) => {
  const grid = gridOf('1011111 / 1000101 / 1110101 / 1000001 / 1111101')
  const files = [
    ...SAMPLES.map(([text, ...answer]) => [typed(text), ...answer]),
    [GOAL_IN_A_CORNER, 4, 4, 4],
    [EDITED_TMX, 5, 5, 2],
    [pgmOf(grid.map((row) => row.map((digit) => (digit ? 0 : 254)))), 5, 7, 8],
    [npyOf('|u1', [5, 7], Uint8Array.from(grid.flat())), 5, 7, 8],
    [xlsxOf([sheetOf(grid)]), 5, 7, 8],
  ]
  for (const [at, [file, rows, cols, steps]] of files.entries()) {
    await app.open(`maze ${at}`, file)
    await expect.poll(() => app.store('file', ({ state }) => state.name)).toBe(`maze ${at}`)
    expect(await size(app)).toContain(`${rows} × ${cols}`)
    await expect(app.status, `maze ${at}`).toContainText(` ${steps} steps`)
  }
  await app.open('twos.csv', TWOS)
  await expect.poll(() => size(app)).toBe('6 × 6 blocks')
  expect([...(await app.maze()).cells.subarray(6, 9)].map((byte) => byte >> 6)).toEqual([1, 0, 0])
})

test('two close readings are both offered', async ({ app, page }) => {
  await app.open('wide.txt', typed('S·##·· / ··##·· / ····E·'))
  await expect(app.dialog).toContainText('could be 3 × 3 blocks')
  await expectAccessible(page)
  await app.dialog.getByLabel('Read it as').selectOption({ label: '3 × 3 blocks' })
  await expect(app.dialog).toContainText('As read: 3 × 3')
  await app.button('Use this maze').click()
  await expect(app.status).toContainText('4 steps')
})

test('a doubtful workbook is shown as its cells', async ({ app }) => {
  await app.open('game.xlsx', xlsxOf([sheetOf(['S~~??', '??~~?', '~??~E'].map((row) => [...row]))]))
  await expect(app.dialog.getByRole('region')).toContainText('S\t~\t~')
})

test('a clear picture opens by a drop, and a clear text by a paste', async ({ app }) => {
  await app.drop('no extension', svgOf('1011111 1000101 1110101 1000001 1111101'))
  await expect(app.status).toHaveText(/One solution · 8 steps/)
  await app.paste(lines('+--+--+', '|S |E |', '+  +  +', '|     |', '+--+--+'))
  await expect(app.status).toHaveText(/One solution · 3 steps/)
  await expect(app.thumbnails).toHaveCount(2)
})

test('a guess at the wall is shown, and corrected from the keyboard', async ({ app, page }) => {
  await app.open('game.txt', lines('S~~??', '??~~?', '~??~E'))
  await expect(app.dialog).toContainText('Nothing says which symbol is the wall')
  await expectAccessible(page)
  await app.button('~').press('Space')
  await app.button('?').press('Space')
  await expect(app.button('~')).toHaveAttribute('aria-pressed', 'true')
  await app.button('~').press('Space')
  await app.button('?').press('Space')
  await expect(app.button('Use this maze')).toBeEnabled()
  await app.button('Use this maze').press('Enter')
  await expect(app.status).toHaveText(/One solution · 6 steps/)
})

test('a doubtful picture is shown beside its reading, and can be swapped', async ({ app, page }) => {
  await app.open('tiles.svg', svgOf('1001011 0100010 0001100 1101001 1000010'))
  await expect(app.dialog).toContainText('has no border')
  await expect(app.dialog.getByRole('img', { name: 'The picture' })).toHaveAttribute('width', '1000')
  await expectAccessible(page)
  await app.dialog.getByLabel('Swap wall and floor').check()
  await app.button('Use this maze').click()
  await expect.poll(() => size(app)).toBe('5 × 7 blocks')
  expect([...(await app.maze()).cells.subarray(0, 4)].map((byte) => byte >> 6)).toEqual([0, 1, 1, 0])
})

test('a guessed start and end can be changed, and Escape leaves the document alone', async ({ app, page }) => {
  const text = 'maze = [[0,0,0],[0,1,0],[0,0,0]]\nstart = (0, 1)\nend = (2, 2)'
  const before = await size(app)
  await app.open('course.py', text)
  await expect(app.dialog).toContainText('could be x, y')
  await page.keyboard.press('Escape')
  await expect(app.dialog).toBeHidden()
  expect(await size(app)).toBe(before)

  await app.open('course.py', text)
  await app.dialog.getByLabel('Start and end').selectOption({ label: 'Read as x, y' })
  await app.button('Use this maze').click()
  await expect.poll(async () => (await app.maze()).start).toBe(3)
})

test('a maze is exported or copied, and a format that cannot hold it says so', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await app.open('small.txt', '2 0 1 0 3\n1 0 0 0 1\n')
  await expect(app.status).toContainText('6 steps')
  await app.menu('File', 'Export for a Game or Program…')
  await app.dialog.getByLabel('CSV').check()
  await expect(app.dialog.getByRole('region')).toContainText('2,0,1,0,3')
  await expectAccessible(page)
  const { name, bytes } = await app.download(() => app.button('Save…').click())
  expect([name, String(bytes)]).toEqual(['small.csv', '2,0,1,0,3\n1,0,0,0,1\n'])

  await app.menu('File', 'Export for a Game or Program…')
  await app.dialog.getByLabel('Text maze').check()
  await app.button('Copy').click()
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('S.#.E\n#...#\n')

  await app.newMaze({ shape: 'Circle', rows: 4 })
  await app.menu('File', 'Export for a Game or Program…')
  await expect(app.alert).toContainText('square cells only. Export this maze as a picture')
  await expect(app.dialog).toBeHidden()
})
