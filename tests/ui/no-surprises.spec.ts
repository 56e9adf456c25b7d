import { defaultLayout, withPreset } from '@shared/document/layout'
import { encodeMazeFile } from '@shared/formats/maze-file'
import { generate } from '@shared/generate/generate'
import { jobContext } from '../support/job-context'
import { pdfText } from '../support/poppler'
import { cell, expect, test, type BrowserApp } from './app'

const a4 = defaultLayout('en-GB')
const mazesOf = (settings) => generate({ seed: 1, level: 'any', rows: 6, ...settings }, jobContext)
const field = (app: BrowserApp, label: string) => app.dialog.getByLabel(label, { exact: true })
const seedsOf = (app: BrowserApp) => app.store('document', ({ mazes }) => mazes.map(({ recipe }) => recipe.seed))

async function openDocument(app: BrowserApp, mazes, layout = a4) {
  await app.open('Puzzles.maze', encodeMazeFile({ mazes, layout }))
  await expect(app.page).toHaveTitle(/^Puzzles/)
}

test.describe('Generate', () => {
  test('stops a batch when it is cancelled', async ({ app }) => {
    await app.button('Generate…').click()
    await field(app, 'Hard').check()
    await field(app, 'How many').fill('2000')
    await app.button('Generate 2,000 mazes').click()
    await expect(app.page.getByRole('progressbar')).toBeVisible()
    await app.button('Cancel').click()
    await expect(app.dialog).toBeHidden()
    await expect.poll(() => app.store('tasks', ({ running }) => running.length)).toBe(0)
    await expect(app.thumbnails).toHaveCount(1)
  })

  test('adds a batch at the end of a book, does not go on to Print, and shows the seeds', async ({ app }) => {
    await openDocument(app, mazesOf({ count: 3 }))
    const before = await seedsOf(app)
    await app.button('Generate…').click()
    await field(app, 'How many').fill('2')
    await app.showMoreOptions()
    await field(app, 'Seed').fill('4242')
    await app.button('Add 2 mazes').click()
    await expect(app.page.getByText('Added 2 mazes at the end.')).toBeVisible()
    await expect(app.dialog).toBeHidden()
    expect((await seedsOf(app)).slice(0, 4)).toEqual([...before, 4242])
    await expect(app.page.getByText('Seed 4242 · set’s seed 4242')).toBeVisible()
  })

  test('is undone by Ctrl+Z from the title field, as Roll Again is, and Ctrl+R is the browser’s', async ({
    app,
    page,
  }) => {
    await page.getByLabel('Maze title').pressSequentially('Mine')
    const before = await app.maze()
    const generateOne = async () => {
      await page.keyboard.press('ControlOrMeta+g')
      await app.button('Generate').click()
    }
    for (const replace of [generateOne, () => page.keyboard.press('ControlOrMeta+Shift+g')]) {
      await replace()
      await expect.poll(() => app.maze()).not.toEqual(before)
      await expect(page.getByLabel('Maze title')).toBeFocused()
      await page.keyboard.press('ControlOrMeta+z')
      expect(await app.maze()).toEqual(before)
    }
    const event = { key: 'r', ctrlKey: true, bubbles: true, cancelable: true }
    expect(await page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent('keydown', init)), event)).toBe(
      true,
    )
  })
})

test.describe('Print', () => {
  test('keeps both titles apart, through every preset, and Enter prints nothing', async ({ app, page }) => {
    await page.evaluate(() => (window.print = () => console.error('It printed.')))
    await app.button('Print…').click()
    await field(app, 'Maze title').fill('Cat')
    await field(app, 'Document title').fill('Class 3')
    await expect(app.dialog.getByRole('img', { name: 'Page 1' })).toContainText('Class 3')
    await page.keyboard.press('Enter')
    for (const preset of ['Class set', 'Book', 'Single sheet']) {
      await field(app, preset).check()
      await expect(field(app, 'Maze title')).toHaveValue('Cat')
      await expect(field(app, 'Document title')).toHaveValue('Class 3')
    }
    expect(await app.store('tasks', ({ running }) => running.length)).toBe(0)
  })

  test('neither keeps nor uses a paper size that is out of range', async ({ app, page }) => {
    await app.button('Print…').click()
    await app.dialog.getByLabel('Paper').selectOption('Custom size')
    await field(app, 'Width (mm)').selectText()
    await page.keyboard.type('9999')
    await app.button('Save PDF').click()
    await expect(field(app, 'Width (mm)')).toBeFocused()
    await expect(field(app, 'Width (mm)')).toHaveValue('9999')
    expect(await app.store('document', ({ layout }) => layout.paper)).toEqual({ widthMm: 210, heightMm: 297 })
  })

  test('lets a key be matched to its sheet when the numbers are off', async ({ app }) => {
    await openDocument(app, mazesOf({ count: 2 }), withPreset(a4, 'class'))
    await app.button('Print…').click()
    await app.dialog.getByText('Pages', { exact: true }).click()
    await field(app, 'Maze numbers').uncheck()
    await expect(field(app, 'Small numbers')).toBeChecked()
    const pages = pdfText((await app.download(() => app.button('Save PDF').click())).path).split('\f')
    expect(pages.slice(0, 3).map((text) => text.match(/Maze \d/g))).toEqual([
      ['Maze 1'],
      ['Maze 2'],
      ['Maze 1', 'Maze 2'],
    ])
  })
})

test('Export as Picture keeps a typed width for all mazes, and its settings for next time', async ({ app, page }) => {
  await openDocument(app, [...mazesOf({}), ...mazesOf({ rows: 600 })])
  await page.keyboard.press('ControlOrMeta+e')
  await field(app, 'Width (pixels)').fill('700')
  await field(app, 'Transparent background').check()
  await field(app, 'All 2').check()
  await expect(app.dialog.getByRole('alert')).toContainText('Maze 2: At this size the walls would run together')
  await expect(field(app, 'Width (pixels)')).toHaveValue('700')
  await app.button('Cancel').click()
  await page.keyboard.press('ControlOrMeta+e')
  await expect(field(app, 'Width (pixels)')).toHaveValue('700')
  await expect(field(app, 'Transparent background')).toBeChecked()
})

test('an error covers no control, and goes when the user moves on', async ({ app, page }) => {
  await app.newMaze({ rows: 3, cols: 3 })
  await app.button('End').click()
  await app.drag([cell(0, 0)])
  await expect(app.alert).toContainText('cannot share a cell')
  const covered = await app.alert.evaluate((alert) => {
    const { top, bottom, left, right } = alert.parentElement!.getBoundingClientRect()
    return [...document.querySelectorAll('button, input, [role=option]')].filter((control) => {
      const box = control.getBoundingClientRect()
      return (
        !alert.parentElement!.contains(control) &&
        box.top < bottom &&
        box.bottom > top &&
        box.left < right &&
        box.right > left
      )
    }).length
  })
  expect(covered).toBe(0)
  await app.drag([cell(1, 1)])
  await expect(page.getByRole('alert')).toBeHidden()
})

test('the words beside a maze with no route follow its shading', async ({ app, page }) => {
  await app.paste('2 0 1 3')
  await app.button('Solve').click()
  await expect(app.outcome).toHaveText('No route. The start reaches only the shaded part.')
  await page.getByRole('button', { name: /^Sealed-off cells/ }).click()
  await expect(app.outcome).toHaveText('No route.')
})

test.describe('the keyboard', () => {
  async function press(app: BrowserApp, keys: string) {
    for (const key of keys.split(' ')) await app.page.keyboard.press(key)
  }
  async function begin(app: BrowserApp) {
    await app.newMaze({ rows: 5, cols: 5 })
    await app.button('Pan').focus()
    await press(app, 'Tab ArrowDown ArrowRight')
  }

  test('draws the same walls in either direction', async ({ app, page }) => {
    await begin(app)
    const drawn = []
    for (const path of ['Right Right Down Down', 'Up Up Left Left']) {
      await page.keyboard.down('Shift')
      await press(app, path.replace(/\w+/g, 'Arrow$&'))
      await page.keyboard.up('Shift')
      drawn.push((await app.maze()).cells)
      await press(app, 'ControlOrMeta+z')
    }
    const blank = (await app.maze()).cells
    expect([...blank.keys()].filter((at) => blank[at] !== drawn[0][at])).toEqual([1, 2, 6, 7, 8, 12, 13])
    expect(drawn[1]).toEqual(drawn[0])
  })

  test('draws and erases with Enter, and adds an end with Shift+Enter', async ({ app, page }) => {
    await begin(app)
    await press(app, 'Enter Enter')
    await expect(page.getByTestId('announcement')).toContainText('Open down, left.')
    await press(app, 'e Enter')
    await expect(page.getByTestId('announcement')).toContainText('Open up, down, left.')
    await press(app, 'x Shift+Enter')
    expect((await app.maze()).ends).toEqual([24, 6])
  })

  test('keeps its focus when a control goes away or is disabled', async ({ app, page }) => {
    await app.button('Solve').click()
    for (const name of ['Hide', 'Make it harder', 'Undo']) {
      await app.button(name).focus()
      await page.keyboard.press('Enter')
      if (name === 'Make it harder') await expect(app.button('Undo')).toBeEnabled()
      else await expect(name === 'Hide' ? app.button(name) : page.locator('[aria-label=Undo]:enabled')).toBeHidden()
      await expect(page.locator('.window :focus:not(:disabled)')).toHaveCount(1)
    }
  })
})
