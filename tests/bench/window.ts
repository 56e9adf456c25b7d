import { openWebEditor } from '../support/web-editor'
import { installMeters, measureGesture } from './frames'
import { median, percentile, round, SEED, spread, table, verdict } from './report'

const ROUNDS = 7

export async function benchWindow() {
  const { app, page, close } = await openWebEditor()
  const starts = []
  for (let load = 0; load < ROUNDS; load++) {
    await page.reload({ waitUntil: 'commit' })
    const readyAt = await page.waitForFunction(
      () => document.body?.textContent.includes('One solution') && performance.now(),
    )
    starts.push(await readyAt.jsonValue())
  }
  await page.evaluate(installMeters)
  const show = (settings) =>
    page.evaluate(
      async (settings) => {
        store('solution').hide()
        show(await job('generate', settings))
        await nextFrame()
        await until(() => store('analysis').shown)
        await settled()
      },
      { seed: SEED, level: 'any', ...settings },
    )
  const square = (side) => ({ rows: side, cols: side })
  const longestTask = () => page.evaluate(() => [meters.longestTaskMs, (meters.longestTaskMs = 0)][0])
  const repeat = async (action, argument?) => {
    const times = []
    for (let round = 0; round < ROUNDS; round++) times.push(await page.evaluate(action, { round, ...argument }))
    return times
  }

  const row = table(
    `The window, in Chromium at 1280 × 800 (seed ${SEED})`,
    'Action',
    'ms',
    'Budget',
    'Longest task (100)',
  )
  const report = async (action, times, budget) => {
    const task = await longestTask()
    row(
      action,
      spread(times),
      budget ? `${budget}: ${verdict(median(times) <= budget)}` : '',
      task ? `${round(task)}: ${verdict(task <= 100)}` : 'under 50',
    )
  }
  await report('loading the page, to its first verdict', starts)

  for (const [side, budget] of [
    [100, 50],
    [1000, 250],
  ]) {
    await show(square(side))
    const times = await repeat(async () => {
      store('solution').hide()
      await settled()
      const startedAt = performance.now()
      ;[...document.querySelectorAll('button')].find(({ textContent }) => textContent.trim() === 'Solve')!.click()
      await until(() => store('solution').answer)
      return (await settled()) - startedAt
    })
    await report(`Solve click to route on screen, ${side} × ${side}`, times, budget)
  }

  for (const [side, budget] of [
    [100, 100],
    [1000, 0],
  ]) {
    await show(square(side))
    const times = await repeat(async () => {
      const before = store('analysis').shown
      const startedAt = performance.now()
      store('document').edit((edit) =>
        edit.setWall(edit.maze.cols * 5 + 5, 1, (edit.maze.cells[edit.maze.cols * 5 + 5] & 2) !== 0),
      )
      await until(() => store('analysis').shown && store('analysis').shown !== before)
      await nextFrame()
      return performance.now() - startedAt
    })
    await report(`an edit to its verdict, ${side} × ${side}`, times, budget)
  }

  const timeJob = async ({ round, settings }) => {
    const startedAt = performance.now()
    await job('generate', { ...settings, seed: settings.seed + round })
    return performance.now() - startedAt
  }
  for (const [side, budget] of [
    [30, 150],
    [100, 2000],
  ]) {
    await report(
      `generate hard, ${side} × ${side}`,
      await repeat(timeJob, { settings: { seed: SEED, level: 'hard', ...square(side) } }),
      budget,
    )
  }

  // Each round has another subject, so that no mesh is remembered.
  const timePreview = async ({ round, settings }) => {
    const subject = ['elephant', 'owl', 'whale', 'rocket', 'pumpkin', 'turtle', 'horse'][round]
    const startedAt = performance.now()
    await job('previewGenerate', { ...settings, outline: await job('askedFigure', { subject }) })
    return performance.now() - startedAt
  }
  for (const [shape, side, budget] of [
    ['square', 30, 300],
    ['organic', 30, 300],
    ['square', 100, 3000],
    ['organic', 100, 3000],
  ]) {
    const settings = { seed: SEED, level: 'hard', shape, ...square(side) }
    await report(
      `preview hard in a drawing, ${side} × ${side} ${shape}`,
      await repeat(timePreview, { settings }),
      budget,
    )
  }

  const saving = await repeat(async () => {
    const startedAt = performance.now()
    await store('file').save()
    return performance.now() - startedAt
  })
  await report('save 1000 × 1000', saving, 200)
  await page.evaluate(
    async () => (window.saved = await job('write', { format: 'maze', ...store('document').snapshot().document })),
  )
  const opening = await repeat(async () => {
    const startedAt = performance.now()
    await store('file').drop(new File([saved[0].bytes], 'big.maze'))
    const time = (await settled()) - startedAt
    await until(() => store('analysis').shown)
    return time
  })
  await report('open 1000 × 1000, to its last tile', opening, 200)

  const startedAt = performance.now()
  await show({ count: 100, level: 'easy', rampTo: 'hard', ...square(30) })
  await app.button('Print…').click()
  await app.dialog.getByLabel('Book').check()
  await app.download(() => app.dialog.getByRole('button', { name: /^Save PDF/ }).click())
  await report('100 puzzles of 30 × 30, easy to hard, to a PDF', [performance.now() - startedAt], 10_000)
  await page.keyboard.press('Escape')

  await show({ count: 2000, ...square(30) })
  const scrolling = await page.evaluate(async () => {
    const lengths = []
    for (let frame = 0; frame < 60; frame++) {
      const startedAt = performance.now()
      document.querySelector('[role=listbox]')!.scrollLeft += 60
      await nextFrame()
      lengths.push(performance.now() - startedAt)
    }
    store('document').setTitle('Changed')
    await new Promise((resolve) => setTimeout(resolve, 1500))
    return lengths
  })
  await report('a whole frame of scrolling 2,000 thumbnails; then their recovery copy', scrolling)

  const frameRow = table(
    'Frames: 95th percentile of our work (of the whole frame), ms',
    'Maze',
    'Zoom',
    'Paint',
    'Pan',
    'Zoom',
    'Budget',
    'Longest task (100)',
  )
  const elephant = await page.evaluate(() => job('askedFigure', { subject: 'elephant' }))
  const mazes = {
    '100 × 100': square(100),
    '2000 × 2000': square(2000),
    '1999 × 1999 blocks': { ...square(999), style: 'blocks' },
    '2000 × 2000 hexagons': { ...square(2000), shape: 'hex' },
    '1000 rings': { rows: 1000, shape: 'circle' },
    '240 × 240 organic': { ...square(240), shape: 'organic' },
    ...Object.fromEntries(
      ['lines', 'rounded', 'tubes', 'sketch'].map((style) => [
        `a drawing of 50 × 50, ${style}`,
        { ...square(50), outline: elephant, look: { style } },
      ]),
    ),
  }
  for (const [name, settings] of Object.entries(mazes)) {
    await show(settings)
    await app.button('Solve').click()
    for (const cellPx of [0, 3.2, 24]) {
      const results = []
      for (const gesture of ['drag', 'pan', 'zoom'] as const) {
        await page.evaluate(async (cellPx) => {
          store('viewport').fit()
          if (cellPx) store('viewport').zoomBy(cellPx / store('viewport').view.scale)
          await until(() => store('solution').answer && store('analysis').shown)
        }, cellPx)
        results.push(await measureGesture(page, gesture))
        if (gesture === 'drag') await page.keyboard.press('Control+z')
      }
      const worst = Math.max(...results.map(({ work }) => percentile(work, 0.95)))
      const cells = results.map(
        ({ work, lengths }) => `${round(percentile(work, 0.95))} (${round(percentile(lengths, 0.95))})`,
      )
      const task = await longestTask()
      frameRow(
        name,
        cellPx ? `${cellPx} px a cell` : 'fit',
        ...cells,
        `16: ${verdict(worst <= 16)}`,
        task ? `${round(task)}: ${verdict(task <= 100)}` : 'under 50',
      )
    }
  }
  await close()
}
