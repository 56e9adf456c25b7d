import { writeFileSync } from 'node:fs'
import { decode } from 'fast-png'
import { strFromU8, unzipSync } from 'fflate'
import { defaultLayout, withPreset, type Layout } from '@shared/document/layout'
import { encodeMazeFile } from '@shared/formats/maze-file'
import { generate } from '@shared/generate/generate'
import type { Maze } from '@shared/maze/maze'
import { jobContext } from '../support/job-context'
import { blocksFrom } from '../support/mazes'
import { inkBox, pagePixels, pdfInfo, pdfTable, pdfText, wrongWalls } from '../support/poppler'
import { expect, expectAccessible, test, type BrowserApp } from './app'

const a4 = defaultLayout('en-GB')
const mazesOf = (settings) => generate({ seed: 1, level: 'any', ...settings }, jobContext)

async function openDocument(app: BrowserApp, mazes: Maze[], layout: Layout = a4) {
  await app.open('Puzzles.maze', encodeMazeFile({ mazes, layout }))
  await expect(app.page).toHaveTitle(/^Puzzles/)
}

async function openPrint(app: BrowserApp, mazes: Maze[], layout?: Layout) {
  await openDocument(app, mazes, layout)
  await app.button('Print…').click()
  await expect(previewPage(app, 1).locator('svg')).toBeVisible()
}

const previewPage = (app: BrowserApp, number: number) =>
  app.dialog.getByRole('img', { name: `Page ${number}`, exact: true })
const savePdf = (app: BrowserApp) => app.download(() => app.button('Save PDF').click())

test('a worksheet comes out as it is previewed', async ({ app }) => {
  const [maze] = mazesOf({ rows: 12, cols: 9 })
  await openPrint(app, [maze])
  const title = 'Tom & Zoë’s <b>"maze"</b> 1/2'
  await app.dialog.getByLabel('Maze title').fill(title)
  await app.dialog.getByLabel('Answers').selectOption('At the back')
  await expect(previewPage(app, 2)).toContainText(title)
  const share = await previewPage(app, 1).evaluate((page) => {
    const [sheet, ink] = [page, page.querySelector('.walls')!].map((element) => element.getBoundingClientRect())
    return { left: (ink.left - sheet.left) / sheet.width, bottom: (ink.bottom - sheet.top) / sheet.height }
  })

  const { name, path } = await savePdf(app)
  expect(name).toBe('Tom & Zoë’s b maze b 1 2.pdf')
  expect(pdfInfo(path)).toMatchObject({ pages: 2, widthPt: 595.276 })
  expect(pdfText(path)).toContain(title)
  const pixels = pagePixels(path, 1, 100)
  const walls = inkBox(pixels, 50)
  expect(walls.left / pixels.width).toBeCloseTo(share.left, 1.7)
  expect(walls.bottom / pixels.height).toBeCloseTo(share.bottom, 1.7)
  await expect(app.dialog).toBeHidden()
  expect(await app.store('document', ({ maze }) => maze.title)).toBe(title)
})

test('a teacher has 30 different sheets and a key in four clicks', async ({ app }) => {
  await app.button('Generate…').click()
  await app.dialog.getByLabel('How many').fill('30')
  await app.button('Generate 30 mazes').click()
  const { path } = await savePdf(app)
  const pages = pdfText(path).split('\f')
  expect(pages.filter((text) => /Name[^]*Maze \d+/.test(text))).toHaveLength(30)
  expect(
    pages
      .filter((text) => text.includes('Answers'))
      .join()
      .match(/Maze \d+/g),
  ).toHaveLength(30)
  expect(await app.store('document', ({ mazes }) => new Set(mazes.map(({ cells }) => cells.join())).size)).toBe(30)
})

test('a publisher has a KDP interior of 100 rising puzzles in six clicks', async ({ app }) => {
  await app.button('Generate…').click()
  await app.dialog.getByLabel('How many').fill('100')
  await app.dialog.getByRole('combobox', { name: 'Order' }).selectOption('Easy to hard')
  await app.button('Generate 100 mazes').click()
  await expect(app.dialog).toContainText('100 mazes · 128 pages · Meets Amazon KDP’s rules', { timeout: 100_000 })
  await expect(app.button('Sort by score')).toBeHidden()
  const { path, bytes } = await savePdf(app)
  expect(bytes.length).toBeLessThan(2_000_000)
  expect([...new Set(pdfText(path).match(/Easy|Medium|Hard/g))]).toEqual(['Easy', 'Medium', 'Hard'])
})

test('a class set has a sheet each, and an answer key in a file of its own', async ({ app }) => {
  await openPrint(app, mazesOf({ rows: 8, cols: 8, count: 30 }))
  await app.dialog.getByLabel('Class set').check()
  await app.dialog.getByLabel('Answers').selectOption('In their own file')
  await expect(app.dialog).toContainText('30 mazes · 30 pages · 5 answer pages')
  const files = Object.entries(unzipSync((await savePdf(app)).bytes)).map(([name, bytes]) => {
    const path = test.info().outputPath(name)
    writeFileSync(path, bytes)
    return [name, pdfInfo(path).pages, pdfText(path).match(/Name/g)?.length]
  })
  expect(files).toEqual([
    ['Puzzles.pdf', 30, 30],
    ['Puzzles-answers.pdf', 5, undefined],
  ])
})

test('a book is checked against KDP’s rules and sorted by score', async ({ app }) => {
  const mazes = [12, 4, 8].flatMap((size) => mazesOf({ rows: size, cols: size, count: 4 }))
  await openPrint(app, mazes, { ...a4, paper: 'a3' })
  await app.dialog.getByLabel('Book').check()
  await expect(app.dialog.getByLabel('Paper')).toHaveValue('8.5x11')
  await expect(app.dialog.getByRole('region', { name: 'Check' })).toContainText(
    'at least 24 pages, and this book has 18',
  )
  await app.button('Sort by score').click()
  await expect(app.button('Sort by score')).toBeHidden()
  expect(await app.store('document', ({ mazes }) => [mazes[0].rows, mazes.at(-1).rows])).toEqual([4, 12])
  await app.dialog.getByText('Pages', { exact: true }).click()
  await app.dialog.getByLabel('Blank backs').check()
  await expect(app.dialog).toContainText('30 pages · Meets Amazon KDP’s rules')
  expect(pdfInfo((await savePdf(app)).path)).toEqual({ pages: 30, widthPt: 612, heightPt: 792 })
})

test('the check names what is wrong, and goes to it', async ({ app }) => {
  const mazes = [...mazesOf({ rows: 5, cols: 5 }), blocksFrom('2 1 3'), ...mazesOf({ rows: 300, cols: 280 })]
  await openPrint(app, mazes, withPreset(a4, 'class'))
  const check = app.dialog.getByRole('region', { name: 'Check' })
  await expect(check).toContainText(/Too dense to print.*It needs A3 paper.*Maze 3.*No solution\. Maze 2/)
  await expect(app.button('Print')).toBeDisabled()
  await expectAccessible(app.page)
  await app.dialog.getByLabel('Paper').selectOption('A3')
  await expect(app.button('Print')).toBeEnabled()
  await app.button('Maze 2').click()
  await expect(app.status).toContainText('No solution')
})

test('any script comes out as on screen, at 600 dpi', async ({ app }) => {
  const words = { ...a4.words, title: '迷宫 🐭', instruction: 'מצא את הדרך!' }
  await openPrint(app, mazesOf({ rows: 5, cols: 5 }), { ...a4, words })
  const onScreen = await previewPage(app, 1).evaluate((page) =>
    [...page.querySelectorAll('text')].map((text) => text.getBBox().width),
  )
  const { path } = await savePdf(app)
  const images = pdfTable('pdfimages', '-list', path).filter((row) => row[2] === 'image')
  expect(images.map((row) => row.at(-4))).toEqual(['600', '600'])
  images.forEach((row, index) => expect((Number(row[3]) * 72) / 600 / onScreen[index]).toBeCloseTo(1, 0.7))
})

test('the printer gets the pages alone, at true size', async ({ app, page }) => {
  const mazes = mazesOf({ rows: 9, cols: 14, count: 3 })
  const show = { ...a4.show, numbers: false }
  await openPrint(app, mazes, { ...a4, preset: 'class', paper: 'a5', landscape: true, show })
  // A real print dialog would hold the page as it is now.
  await page.evaluate(() => {
    window.print = () => {
      const [pages, styles] = [document.querySelector('.printed-pages')!, [...document.adoptedStyleSheets]]
      setTimeout(() => {
        document.body.append(pages)
        document.adoptedStyleSheets = styles
      })
    }
  })
  await page.emulateMedia({ colorScheme: 'dark' })
  await app.button('Print').click()
  await expect(app.dialog).toBeHidden()
  await expect(page.locator('.printed-pages')).toBeAttached()
  const path = test.info().outputPath('printed.pdf')
  await page.pdf({ path, preferCSSPageSize: true, printBackground: true })
  expect(pdfInfo(path)).toEqual({
    pages: 3,
    widthPt: expect.closeTo(595.3, -0.3),
    heightPt: expect.closeTo(419.5, -0.3),
  })
  mazes.forEach((maze, index) => expect(wrongWalls(pagePixels(path, index + 1, 150), maze, 0.12)).toEqual([]))
})

test('2,000 mazes are previewed a few at a time, and their PDF can be cancelled', async ({ app, page }) => {
  await openPrint(app, mazesOf({ rows: 30, cols: 30, count: 2000 }), withPreset(a4, 'class'))
  await app.dialog.getByRole('group', { name: 'Preview' }).press('End')
  await expect(previewPage(app, 2334)).toContainText('Maze 2000')
  expect(await app.dialog.getByRole('img').count()).toBeLessThan(13)

  const downloads = []
  page.on('download', (download) => downloads.push(download))
  await app.button('Save PDF').click()
  await expect(page.getByRole('progressbar', { name: 'Making the PDF' })).toHaveAttribute('value', /^0\.[3-9]/)
  await app.button('Stop').click()
  await app.dialog.getByLabel('This maze').check()
  await expect(app.dialog).toContainText('1 maze · 2 pages')
  expect(pdfInfo((await savePdf(app)).path).pages).toBe(2)
  expect(downloads).toHaveLength(1)
})

test('every setting fits a small window, and is accessible', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 640 })
  await openPrint(app, mazesOf({ rows: 8, cols: 8, count: 3 }), withPreset(a4, 'book'))
  for (const summary of await app.dialog.locator('summary').all()) await summary.press('Enter')
  await app.dialog.getByLabel('Paper').selectOption('Custom size')
  await app.dialog.getByLabel('inches').check()
  await app.dialog.getByLabel('Width (in)').fill('7.25')
  await app.dialog.getByLabel('Outside').fill('0.5')
  await expect(app.dialog.getByLabel('Inside')).toHaveValue('0.625')
  await expect(app.button('Save PDF')).toBeInViewport({ ratio: 1 })
  expect(await app.dialog.locator('.settings').evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0)
  await expectAccessible(page)
  expect(pdfInfo((await savePdf(app)).path).widthPt).toBe(522)
})

test('the look is the same on screen and in a picture', async ({ app, page }) => {
  await openDocument(app, [blocksFrom('1 1 1 1 / 2 0 0 3 / 1 1 1 1')])
  await page.getByText('Look', { exact: true }).click()
  await page.getByLabel('Walls colour').fill('#123456')
  await expect.poll(() => app.colourAt([1.5, 0.5])).toBe('#123456')
  await app.menu('File', 'Export as Picture…')
  await app.dialog.getByLabel('Width (pixels)').fill('600')
  await app.dialog.getByLabel('Transparent background').check()
  await expectAccessible(page)
  const { name, bytes } = await app.download(() => app.button('Export').click())
  const { width, height, data } = decode(bytes)
  const at = (x, y) => Buffer.from(data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))).toString('hex')
  expect([name, width, at(0, 0), at(300, height >> 2)]).toEqual(['Puzzles.png', 600, '00000000', '123456ff'])
})

test('choosing a style redraws a maze that has one of its own', async ({ app, page }) => {
  await openDocument(app, [{ ...blocksFrom('1 1 1 1 / 2 0 0 3 / 1 1 1 1'), look: { style: 'rounded' } }])
  await page.getByText('Look', { exact: true }).click()
  await expect(page.getByRole('radio', { name: 'Rounded' })).toBeChecked()
  await expect.poll(() => app.colourAt([1.5, 0.5])).toBe('#000000')
  await page.getByRole('radio', { name: 'Tubes' }).check()
  await expect.poll(() => app.colourAt([1.5, 0.5])).toBe('#d1d1d1')
})

test('many mazes become numbered files, with and without answers', async ({ app }) => {
  await openDocument(app, mazesOf({ rows: 5, cols: 5, count: 2 }))
  await app.menu('File', 'Export as Picture…')
  for (const choice of ['SVG', 'All 2', 'Both']) await app.dialog.getByLabel(choice).check()
  await app.dialog.getByLabel('Width (mm)').fill('2')
  await expect(app.alert).toContainText(/Maze 1: .* at least \d+ mm/)
  await app.dialog.getByLabel('Width (mm)').fill('90')
  const files = Object.entries(unzipSync((await app.download(() => app.button('Export').click())).bytes))
  expect(files.map(([name, bytes]) => [name, /width="90mm"[^]*id="answer"/.test(strFromU8(bytes))])).toEqual([
    ['Puzzles-01.svg', false],
    ['Puzzles-01-answer.svg', true],
    ['Puzzles-02.svg', false],
    ['Puzzles-02-answer.svg', true],
  ])
})

test('a maze is copied as a picture', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await app.menu('Edit', 'Copy as Picture')
  await expect(page.getByText('Copied as a picture.')).toBeVisible()
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read()
    return (await createImageBitmap(await item.getType('image/png'))).width
  })
  expect(width).toBe(2126)
})

test('a maze that is too fine is offered as a poster, whose sheets lie as they are glued', async ({ app, page }) => {
  await openPrint(app, mazesOf({ rows: 90, cols: 90 }), a4)
  await app.button('Make a poster of 2 × 2 sheets').click()
  await expect(app.dialog).toContainText('1 maze · 4 pages')
  await expect(app.dialog).not.toContainText('too narrow')
  await app.dialog.getByLabel('Sheets across').fill('3')
  await expect(previewPage(app, 3)).toContainText('→ 3/3 · ↓ 1/2')
  await expectAccessible(page)
  await page.screenshot({ path: test.info().outputPath('poster.png') })
})
