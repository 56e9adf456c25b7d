import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { defaultLayout } from '@shared/document/layout'
import { encodeMazeFile } from '@shared/formats/maze-file'
import { generate } from '@shared/generate/generate'
import { startCups } from '../support/cups'
import { jobContext } from '../support/job-context'
import { inkBox, pagePixels, pdfInfo, pdfText, WALL_GREY, wrongWalls } from '../support/poppler'
import { expect, test } from './electron-app'

const QUEUE = 'Mazes'
const DPI = 200

let cups: Awaited<ReturnType<typeof startCups>>
test.beforeAll(async () => {
  cups = await startCups(QUEUE)
  process.env.CUPS_SERVER = cups.socket
})
test.afterAll(async () => {
  delete process.env.CUPS_SERVER
  await cups.stop()
})

test('a job goes through a CUPS queue at the size of the saved PDF', async ({ launch, folder }) => {
  const [maze] = generate({ seed: 1, rows: 16, cols: 24 }, jobContext)
  const a4 = defaultLayout('en-GB')
  const layout = { ...a4, answers: 'back' as const, words: { ...a4.words, answers: '' } }
  const [document, saved] = ['Sheet.maze', 'Sheet.pdf'].map((name) => join(folder, name))
  writeFileSync(document, encodeMazeFile({ mazes: [maze], layout }))
  const app = await launch(document)
  await expect(app.page).toHaveTitle(/^Sheet/)

  // The system's dialog differs from desktop to desktop, so this answers it: every other setting is the app's own.
  await app.electron.evaluate(({ BrowserWindow }, deviceName) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const print = webContents.print.bind(webContents)
    webContents.print = (options, done) => print({ ...options, ...globalThis.chosen, silent: true, deviceName }, done)
  }, QUEUE)
  await app.button('Print…').click()
  await app.button('Print').click()
  await expect.poll(cups.finishedJobs).toBe(1)

  async function savePdf() {
    await expect(app.dialog).toBeHidden()
    await app.answer(saved)
    await app.button('Print…').click()
    await app.button('Save PDF').click()
    await expect(app.dialog).toBeHidden()
  }
  await savePdf()

  expect(pdfInfo(cups.output)).toEqual({
    pages: 2,
    widthPt: expect.closeTo(595.3, -0.3),
    heightPt: expect.closeTo(841.9, -0.3),
  })
  expect(pdfText(cups.output).trim()).toBe(layout.words.instruction)
  for (const page of [1, 2]) {
    const [printed, asSaved] = [cups.output, saved].map((file) => pagePixels(file, page, DPI))
    expect(wrongWalls(printed, maze, a4.look.wallWidth)).toEqual([])
    const [box, savedBox] = [printed, asSaved].map((pixels) => inkBox(pixels, WALL_GREY))
    for (const side of ['left', 'top', 'right', 'bottom']) {
      const differenceMm = (Math.abs(box[side] - savedBox[side]) * 25.4) / DPI
      expect(differenceMm, side).toBeLessThan(0.5)
    }
  }

  // A printer takes its paper upright, so a landscape page may come out turned.
  const inkSides = (file: string, page: number) => {
    const { left, top, right, bottom } = inkBox(pagePixels(file, page, DPI), WALL_GREY)
    return [right - left, bottom - top].sort((a, b) => a - b)
  }
  // The dialog of Windows starts with the printer's own settings, whatever the app passes.
  const CASES = [
    { paper: 'a4', landscape: true, scale: 1 },
    { paper: 'a4', landscape: false, scale: 1 },
    { paper: 'letter', landscape: false, scale: 1 },
    { paper: 'a3', landscape: false, scale: Math.SQRT1_2 },
  ]
  for (const { paper, landscape, scale } of CASES) {
    const name = `${paper} on ${landscape ? 'sideways' : 'upright'} A4`
    await test.step(`a landscape page comes out whole: ${name}`, async () => {
      const path = join(folder, `${name}.maze`)
      writeFileSync(path, encodeMazeFile({ mazes: [maze], layout: { ...layout, paper, landscape: true } }))
      await app.answer(path)
      await app.menu('file.open')
      await expect(app.page).toHaveTitle(`${name} – Mazewright`)
      const job = cups.finishedJobs() + 1
      await app.electron.evaluate((_, chosen) => void (globalThis.chosen = chosen), { landscape, pageSize: 'A4' })
      await app.button('Print…').click()
      await app.button('Print').click()
      await expect.poll(cups.finishedJobs).toBe(job)
      await savePdf()
      copyFileSync(cups.output, test.info().outputPath(`${name}.pdf`))
      // Windows puts a page on the sheet as it comes, so it must be right before CUPS has had a chance to turn it.
      const [widthPt, heightPt] = (landscape ? [842, 595] : [595, 842]).map((side) => expect.closeTo(side, -0.5))
      expect(pdfInfo(cups.spooled(job))).toEqual({ pages: 2, widthPt, heightPt })
      for (const page of [1, 2]) {
        const wanted = inkSides(saved, page).map((side) => expect.closeTo(side * scale, -1))
        expect(inkSides(cups.output, page)).toEqual(wanted)
      }
    })
  }
})
