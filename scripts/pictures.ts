// `npm run pictures`: remakes the manual's pictures and the icon with the product itself. Needs Chromium.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import { openWebEditor } from '../tests/support/web-editor'

const FOLDER = 'docs/pictures'
mkdirSync(FOLDER, { recursive: true })

await initWasm(readFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm'))
const icon = new Resvg(readFileSync('renderer/icon.svg', 'utf8'), { fitTo: { mode: 'width', value: 512 } })
writeFileSync('build/icon.png', icon.render().asPng())

const SAMPLES = {
  dinosaur: '--outline dinosaur --shape organic --style rounded',
  cat: '--outline cat --style rounded',
  whale: '--outline whale --shape organic --style tubes --difficulty easy',
  owl: '--outline owl --shape hex --style sketch',
  name: '--text Mia --shape organic --style rounded',
  circle: '--shape circle --rings 11 --difficulty hard',
  weave: '--weave 80 --rows 12 --cols 12 --style tubes',
}
for (const [name, flags] of Object.entries(SAMPLES)) {
  execFileSync(process.execPath, [
    'out/main/cli.cjs',
    'generate',
    ...flags.split(' '),
    '--seed',
    '7',
    '-o',
    `${FOLDER}/${name}.svg`,
  ])
}

const { app, page, close } = await openWebEditor({ viewport: { width: 1280, height: 780 } })
async function shoot(name: string): Promise<void> {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(1500)
  await page.screenshot({ path: `${FOLDER}/${name}.png` })
}

await app.button('Generate…').click()
await app.showMoreOptions()
await app.dialog.getByLabel('Seed').fill('7')
await app.dialog.getByText('More options').click()
await app.dialog.getByLabel('Search pictures').fill('dinosaur')
await app.dialog.getByLabel('Search pictures').clear()
await shoot('generate')
await app.showMoreOptions()
await app.button('Reset').click()
await app.dialog.getByLabel('How many').fill('100')
await app.dialog.getByLabel('Order').selectOption('easy..hard')
await app.dialog.getByLabel('Seed').fill('7')
await app.button('Generate 100 mazes').click()
await app.dialog.getByLabel('Document title').fill('A Hundred Mazes')
await app.dialog.getByRole('group', { name: 'Preview' }).evaluate((preview) => (preview.scrollTop = 12_000))
await shoot('print')
await page.keyboard.press('Escape')
await page.getByLabel('Maze number').fill('60')
await page.keyboard.press('Enter')
await app.button('Solve').click()
await shoot('editor')
await close()
