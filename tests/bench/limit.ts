import { openWebEditor } from '../support/web-editor'
import { installMeters } from './frames'
import { round, SEED, table, verdict } from './report'

const SIDES = [4096, 10_000]

/** The longest task on the window's thread, in documents up to the largest that there can be. */
export async function benchLimit() {
  const longest = new Map<string, number[]>()
  for (const side of SIDES) {
    const { app, page, close } = await openWebEditor()
    page.setDefaultTimeout(300_000)
    await page.evaluate(installMeters)
    const generate = (shape) => () =>
      page.evaluate(
        async (settings) => {
          const [maze] = await job('generate', settings)
          store('document').replaceMaze(maze)
        },
        { seed: SEED, rows: side, cols: side, level: 'any', shape },
      )
    const inDialog = (name) => async () => {
      await app.button(name).click()
      await app.dialog.getByTestId('preview').or(app.dialog.getByText('Too dense to print')).waitFor()
      await page.keyboard.press('Escape')
    }
    const actions = {
      async New() {
        await app.button('New').click()
        await app.dialog.getByLabel('Rows').fill(String(side))
        await app.dialog.getByLabel('Columns').fill(String(side))
        await app.button('Create').click()
        await app.dialog.waitFor({ state: 'detached' })
      },
      Generate: generate('square'),
      'A stroke, and its recovery copy': () =>
        app.drag([
          [side / 3, side / 3],
          [side / 2.9, side / 3],
        ]),
      Undo: () => page.keyboard.press('Control+z'),
      async Solve() {
        await app.button('Solve').click()
        await page.evaluate(() => until(() => store('solution').answer))
      },
      'Flip, with the route on screen': () => page.keyboard.press('Shift+H'),
      async 'Light the dead ends'() {
        await app.button('Hide').click()
        await page.getByRole('button', { name: 'Dead ends' }).click()
        await page.evaluate(() => until(() => store('analysis').litCells))
        await page.getByRole('button', { name: 'Dead ends' }).click()
      },
      Save: () => app.download(() => app.button('Save').click()),
      'Open Generate…': inDialog('Generate…'),
      'Open Print…': inDialog('Print…'),
      'Generate hexagons': generate('hex'),
    }
    for (const [name, act] of Object.entries(actions)) {
      await page.evaluate(() => (meters.longestTaskMs = 0))
      await act()
      await page.evaluate(async () => {
        await new Promise((resolve) => setTimeout(resolve, 1500))
        await until(() => store('tasks').running.length === 0)
        await new Promise((resolve) => setTimeout(resolve, 500))
        await until(() => store('analysis').shown)
        await settled()
      })
      longest.set(name, [...(longest.get(name) ?? []), await page.evaluate(() => meters.longestTaskMs)])
    }
    await close()
  }
  const row = table(
    `The longest task on the window's thread, ms (seed ${SEED})`,
    'Action',
    ...SIDES.map((side) => `${side}²`),
    'Budget',
  )
  for (const [name, times] of longest) {
    row(name, ...times.map((time) => (time ? round(time) : 'under 50')), `100: ${verdict(Math.max(...times) <= 100)}`)
  }
}
