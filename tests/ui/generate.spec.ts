import { encode } from 'fast-png'
import { chancesOfWaste, measureDifficulty } from '@shared/analyze/difficulty/measure'
import { askedFigure } from '@shared/figure/asked-figure'
import { SUBJECTS } from '@shared/figure/gallery/subjects'
import { generate } from '@shared/generate/generate'
import { OUTSIDE } from '@shared/maze/cell'
import { solve } from '@shared/solve/solve'
import { jobContext } from '../support/job-context'
import { expect, expectAccessible, test, type BrowserApp } from './app'

test.use({ viewport: { width: 1024, height: 640 } })

const field = (app: BrowserApp, label: string) => app.dialog.getByLabel(label, { exact: true })
const list = (app: BrowserApp, name: string) => app.dialog.getByRole('combobox', { name, exact: true })
const preview = (app: BrowserApp) => app.page.getByTestId('preview')

async function open(app: BrowserApp) {
  await app.button('Generate…').click()
  await expect(preview(app)).toHaveAttribute('aria-busy', 'false')
}

async function submit(app: BrowserApp, name = 'Generate') {
  await app.button(name).click()
  await expect(app.dialog).toBeHidden()
  await expect(app.status).toContainText('solution')
  return app.maze()
}

test('gives the maze that Node makes of the same settings, as one undo step', async ({ app }) => {
  const before = await app.maze()
  await open(app)
  await field(app, 'Hard').check()
  await app.showMoreOptions()
  await field(app, 'Circle').check()
  await field(app, 'Rings').fill('9')
  await field(app, 'Seed').fill('5')
  await expect(preview(app)).toContainText(/Hard ★+ · score/)
  const [expected] = generate({ seed: 5, level: 'hard', shape: 'circle', rows: 9 }, { progress() {} })
  expect(await submit(app)).toEqual(expected)
  await expect(app.status).toContainText('Hard')
  await app.page.keyboard.press('ControlOrMeta+z')
  expect(await app.maze()).toEqual(before)
})

test('says what rooms come to in blocks, adds to the document, and remembers', async ({ app }) => {
  await open(app)
  await field(app, 'Easy').check()
  await app.showMoreOptions()
  await field(app, 'Blocks').check()
  await expect(app.dialog).toContainText('10 × 10 rooms are 21 × 21 blocks')
  expect(await submit(app, 'Add to document')).toMatchObject({ style: 'blocks', rows: 21, cols: 21 })
  await expect(app.thumbnails).toHaveCount(2)
  await app.page.reload()
  await open(app)
  await expect(field(app, 'Blocks')).toBeChecked()
  await app.showMoreOptions()
  await app.button('Reset').click()
  await expect(field(app, 'Thin walls')).toBeChecked()
})

test('opens with its defaults when the remembered settings are damaged', async ({ app }) => {
  for (const damaged of ['{"level":"impossible","count":-1', '{"level":"impossible","count":-1}']) {
    await app.page.evaluate((text) => localStorage.setItem('generate', text), damaged)
    await open(app)
    await expect(field(app, 'Medium')).toBeChecked()
    await app.button('Cancel').click()
  }
})

test('an algorithm sets the level to any, and what cannot work is disabled with its reason', async ({ app }) => {
  await open(app)
  await app.showMoreOptions()
  await list(app, 'Algorithm').selectOption('Eller')
  await expect(field(app, 'Any')).toBeChecked()
  await expect(field(app, 'Hexagon')).toBeDisabled()
  await expect(app.dialog.getByTitle(/Eller works in rows/).first()).toBeVisible()
  await list(app, 'Algorithm').selectOption('Prim')
  await field(app, 'Hexagon').check()
  await expect(field(app, 'Weave (%)')).toBeDisabled()
  await expect(app.dialog).toContainText('Only square mazes can weave.')
  await expectAccessible(app.page)
})

test('a parent types “dinosaur” and presses Enter', async ({ app }) => {
  await app.page.keyboard.press('ControlOrMeta+g')
  await expect(field(app, 'Search pictures')).toBeFocused()
  await app.page.keyboard.type('dinosaur')
  await app.page.keyboard.press('Enter')
  await expect(app.dialog).toBeHidden()
  const outline = await askedFigure({ subject: 'dinosaur' }, jobContext)
  const { cells, recipe } = await app.maze()
  expect(cells).toEqual(generate({ seed: recipe!.seed, outline }, jobContext)[0].cells)
})

test('a picture and a style are chosen by sight, and remembered until None', async ({ app }) => {
  await open(app)
  await field(app, 'cat').check()
  await app.page.keyboard.press('ArrowDown')
  await expect(field(app, SUBJECTS[5].name)).toBeChecked()
  await field(app, 'rocket').check()
  await field(app, 'Sketch').check()
  for (const colorScheme of ['dark', 'light'] as const) {
    await app.page.emulateMedia({ colorScheme })
    await expectAccessible(app.page)
  }
  expect(await submit(app)).toMatchObject({ recipe: { outline: 'rocket' }, look: { style: 'sketch' } })
  await open(app)
  await expect(field(app, 'rocket')).toBeChecked()
  await expect(field(app, 'rocket')).toBeInViewport()
  await app.button('None').click()
  expect((await submit(app)).recipe!.outline).toBeUndefined()
})

test('any emoji is a picture, and a word that names none can be a name', async ({ app }) => {
  await open(app)
  await field(app, 'Search pictures').fill('🦚')
  expect((await submit(app)).recipe!.outline).toBe('🦚')
  await open(app)
  await expect(field(app, '🦚')).toBeChecked()
  await field(app, 'Search pictures').fill('Quentin')
  await app.button('Use it as a name').click()
  await expect(field(app, 'Name or word')).toBeFocused()
  expect((await submit(app)).recipe!.outline).toBe('Quentin')
})

test('takes over the settings that release 0.1 remembered', async ({ app }) => {
  await app.page.evaluate(() => localStorage.setItem('generate', '{"level":"hard","outline":"fish","text":"Mia"}'))
  await open(app)
  await expect(field(app, 'Hard')).toBeChecked()
  await expect(field(app, 'fish')).toBeChecked()
  await field(app, 'Name').click()
  await expect(field(app, 'Name or word')).toBeFocused()
  await expect(field(app, 'Name or word')).toHaveValue('Mia')
  await field(app, 'Name or word').clear()
  await expect(preview(app)).toHaveText('Type a name or a word.')
  await expect(app.button('Generate')).toBeDisabled()
  await expectAccessible(app.page)
})

for (const [text, isRightToLeft] of [
  ['Alexander', false],
  ['Дмитрий', false],
  ['שרה', true],
  ['محمد', true],
  ['小明', false],
] as const) {
  test(`the route of “${text}” runs the way that it is written`, async ({ app }) => {
    await open(app)
    await app.typeName(text)
    const maze = await submit(app)
    expect(maze.recipe!.outline).toBe(text)
    expect(maze.start % maze.cols > maze.ends[0] % maze.cols).toBe(isRightToLeft)
    expect(measureDifficulty(maze)!.level).toBe('medium')
    expect(await app.store('document', ({ layout }) => layout.landscape)).toBe(true)
  })
}

test('a letter that no font has is named, and makes no maze of boxes', async ({ app }) => {
  await open(app)
  await app.typeName('Li \u{30002}')
  await expect(app.alert).toHaveText('No font on this computer has \u{30002}. Install one that does.')
  await expect(app.button('Generate')).toBeDisabled()
})

test('a name changes the page, and one undo changes it back', async ({ app }) => {
  const state = () => app.store('document', ({ maze, layout }) => [maze.recipe.seed, layout])
  const before = await state()
  await open(app)
  await app.typeName('Alexander')
  await submit(app)
  await app.button('Print…').click()
  await expect(app.button('Save PDF')).toBeEnabled()
  await expect(app.dialog).not.toContainText('too narrow')
  await app.page.keyboard.press('Escape')
  await app.page.keyboard.press('ControlOrMeta+z')
  expect(await state()).toEqual(before)
})

test('a name among other mazes has its own page and tint, and leaves theirs alone', async ({ app }) => {
  const printed = async () => {
    await app.button('Print…').click()
    const page = app.dialog.getByRole('img', { name: 'Page 1' })
    await expect(page.locator('.walls')).toBeAttached()
    const { width, height } = (await page.boundingBox())!
    const isTinted = (await page.locator('.floor').count()) > 0
    await app.page.keyboard.press('Escape')
    return { isLandscape: width > height, isTinted }
  }
  await open(app)
  await app.typeName('Abdurrahmaan')
  await expect(preview(app)).toContainText('too long to print')
  await app.typeName('Abdur rahmaan')
  await expect(preview(app)).not.toContainText('too long to print')
  await submit(app, 'Add to document')
  expect(await printed()).toEqual({ isLandscape: true, isTinted: true })
  await app.thumbnails.first().click()
  expect(await printed()).toEqual({ isLandscape: false, isTinted: false })
})

test('many mazes replace a lone one, join several unless told otherwise, and are not asked for again', async ({
  app,
}) => {
  const generateThree = async (button: string) => {
    await open(app)
    await expect(field(app, 'How many')).toHaveValue('1')
    await field(app, 'How many').fill('3')
    await app.button(button).click()
    if (button.startsWith('Generate')) {
      await expect(app.button('Save PDF')).toBeVisible()
      await app.page.keyboard.press('Escape')
    }
    await expect(app.dialog).toBeHidden()
    return app.store('document', ({ mazes }) => mazes.length)
  }
  await app.newMaze()
  expect(await generateThree('Generate 3 mazes')).toBe(3)
  expect(await generateThree('Add 3 mazes')).toBe(6)
  expect(await generateThree('Replace all 6')).toBe(3)
})

test('takes the user’s own picture', async ({ app }) => {
  const isDark = (pixel: number) => Math.hypot((pixel % 90) - 45, 2 * (Math.floor(pixel / 90) - 30)) < 40
  const data = new Uint8Array(90 * 60).map((_, pixel) => (isDark(pixel) ? 0 : 255))
  await open(app)
  await field(app, 'Your own').check()
  await expect(app.button('Generate')).toBeDisabled()
  const chooser = app.page.waitForEvent('filechooser')
  await app.dialog.getByRole('button', { name: 'Choose a picture…' }).click()
  const buffer = Buffer.from(encode({ width: 90, height: 60, data, channels: 1 }))
  await (await chooser).setFiles({ name: 'oval.png', mimeType: 'image/png', buffer })
  const { mesh } = await submit(app)
  expect(mesh!.width / mesh!.height).toBeCloseTo(2, 0)
})

test('keeps the outline, start and end of the maze on the canvas', async ({ app }) => {
  await open(app)
  await field(app, 'star').check()
  const star = await submit(app)
  await open(app)
  await field(app, 'This maze').check()
  await app.showMoreOptions()
  await list(app, 'Start and end').selectOption('Where they are now')
  await field(app, 'Hard').check()
  const next = await submit(app)
  expect(next.cells.map((byte) => +(byte === OUTSIDE))).toEqual(star.cells.map((byte) => +(byte === OUTSIDE)))
  expect([next.start, next.ends]).toEqual([star.start, star.ends])
  expect(next.cells).not.toEqual(star.cells)
})

test('a batch made on all the cores is the one that Node makes on one', async ({ app }) => {
  await open(app)
  await app.showMoreOptions()
  await field(app, 'Circle').check()
  await field(app, 'How many').fill('22')
  await list(app, 'Order').selectOption('Easy to expert')
  await field(app, 'Seed').fill('9')
  await expect(preview(app)).toContainText(/From: Easy ★ .*To: Expert ★★★★★ /s)
  const helper = app.page.waitForEvent('worker')
  await app.button('Generate 22 mazes').click()
  await helper
  await expect(app.dialog.getByRole('button', { name: /PDF/ })).toBeEnabled({ timeout: 60_000 })
  const expected = generate({ seed: 9, shape: 'circle', level: 'easy', rampTo: 'expert', count: 22 }, { progress() {} })
  const made = await app.store('document', ({ mazes }) => mazes.map(({ cells }) => cells.join()))
  expect(made).toEqual(expected.map(({ cells }) => cells.join()))
})

test('an expert maze shows its stars, and Analysis lights its traps but not its route', async ({ app, page }) => {
  await open(app)
  await expect(field(app, 'Expert')).toBeInViewport({ ratio: 1 })
  await field(app, 'Expert').check()
  await app.showMoreOptions()
  await field(app, 'Seed').fill('3')
  const maze = await submit(app)
  await expect(app.status).toHaveText(/^One solution · \d+ steps · Expert ★★★★★$/)
  await page.getByRole('button', { name: 'Traps' }).click()
  await expect(page.getByText(/Unlikely\s*Likely/)).toBeVisible()
  const colourAt = (cell: number) => app.colourAt([(cell % 40) + 0.5, Math.floor(cell / 40) + 0.5])
  await expect.poll(() => colourAt(chancesOfWaste(maze).findIndex((chance) => chance > 0.5))).not.toBe('#ffffff')
  expect(await colourAt(solve({ maze, solver: 'shortest' }).route![40])).toBe('#ffffff')
})

test('a rising book goes straight to a PDF, and one of its mazes can be rolled again', async ({ app }) => {
  await open(app)
  await field(app, 'How many').fill('100')
  await list(app, 'Order').selectOption('Easy to hard')
  await expect(preview(app)).toContainText(/From: Easy.*To: Hard/s)
  await app.button('Generate 100 mazes').click()
  const { bytes } = await app.download(() => app.dialog.getByRole('button', { name: /PDF/ }).click({ timeout: 60_000 }))
  expect(bytes.subarray(0, 5).toString()).toBe('%PDF-')
  expect(await app.store('document', ({ mazes, layout }) => [mazes.length, layout.preset])).toEqual([100, 'book'])

  await app.page.keyboard.press('Escape')
  const first = await app.maze()
  await app.page.keyboard.press('ControlOrMeta+Shift+g')
  await expect.poll(async () => (await app.maze()).recipe!.seed).not.toBe(first.recipe!.seed)
  expect((await app.maze()).recipe).toEqual({ ...first.recipe, seed: expect.any(Number), setSeed: undefined })
  expect(await app.store('document', ({ mazes, index }) => [mazes.length, index])).toEqual([100, 0])
})

test('works from the keyboard alone, and fits the smallest window', async ({ app }) => {
  await app.page.keyboard.press('ControlOrMeta+g')
  await expect(field(app, 'Sketch')).toBeInViewport({ ratio: 1 })
  await expect(app.dialog.getByText('More options')).toBeInViewport({ ratio: 1 })
  await expect(app.button('Generate')).toBeInViewport({ ratio: 1 })
  // Past None, the gallery and More options.
  for (let stop = 0; stop < 4; stop++) await app.page.keyboard.press('Tab')
  await expect(field(app, 'Medium')).toBeFocused()
  await app.page.keyboard.press('ArrowLeft')
  await app.page.keyboard.press('Enter')
  await expect(app.status).toContainText('Easy')
})
