import jpeg from 'jpeg-js'
import { cell, expect, expectAccessible, test, type BrowserApp } from './app'

const TWO_DISCS =
  '<svg viewBox="0 0 200 100"><circle cx="50" cy="50" r="40"/><circle cx="150" cy="50" r="40" fill="red"/></svg>'

async function choose(app: BrowserApp, open: () => Promise<unknown>, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), open()])
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) })
}

test('a picture is dropped, cropped by pointer and by keys, and outlives the dialog', async ({ app }) => {
  const found = app.dialog.getByRole('img', { name: 'The figure that was found' })
  const parts = async () => (await found.locator('.body').getAttribute('d'))!.split('M').length - 1
  await app.button('Generate…').click()
  await app.dialog.getByLabel('Your own').check()
  const blank = jpeg.encode({ width: 16, height: 16, data: Buffer.alloc(1024, 255) }).data
  await choose(app, () => app.dialog.getByText('Choose a picture…').click(), 'blank.jpg', blank)
  await expect(app.dialog.getByRole('alert')).toContainText('nothing in it stands out')

  await app.drop('discs.svg', TWO_DISCS, app.dialog.getByTestId('crop'))
  await expect.poll(parts).toBe(2)
  await expectAccessible(app.page)
  const { x, y, width, height } = (await found.boundingBox())!
  await app.page.mouse.move(x + width / 2, y + 2)
  await app.page.mouse.down()
  await app.page.mouse.move(x + width + 20, y + height + 20)
  await app.page.mouse.up()
  await expect.poll(parts).toBe(1)
  for (let step = 0; step < 15; step++) await app.button('Crop, top left corner').press('ArrowLeft')
  await expect.poll(parts).toBe(2)

  await app.dialog.getByLabel('Threshold').fill('70')
  await app.button('Generate').click()
  await expect(app.dialog).toBeHidden()
  expect((await app.maze()).mesh).toBeDefined()
  await app.button('Generate…').click()
  await expect.poll(parts).toBe(2)
  await expect(app.dialog.getByLabel('Threshold')).toHaveValue('70')
})

test('a picture to trace fits the maze, follows the view, and lets strokes through', async ({ app }) => {
  await app.newMaze({ rows: 10, cols: 10 })
  await choose(app, () => app.menu('View', 'Choose Picture to Trace…'), 'discs.svg', TWO_DISCS)
  const picture = app.page.getByTestId('tracing')
  async function expectFitted() {
    const [[left, top], [right, bottom]] = [[0, 2.5] as const, [10, 7.5] as const].map(await app.locator())
    const near = (value: number) => expect.closeTo(value, 0)
    await expect
      .poll(() => picture.boundingBox())
      .toEqual({ x: near(left), y: near(top), width: near(right - left), height: near(bottom - top) })
  }
  await expectFitted()
  const before = await app.maze()
  await app.drag([cell(4, 2), [5, 4], [8, 4]])
  expect((await app.maze()).cells).not.toEqual(before.cells)
  await app.page.keyboard.press('ControlOrMeta+=')
  await expectFitted()

  await app.page.emulateMedia({ media: 'print' })
  await expect(picture).toBeHidden()
  await app.page.emulateMedia({ media: 'screen' })
  await app.menu('View', 'Remove Picture to Trace')
  await expect(picture).toBeHidden()
})
