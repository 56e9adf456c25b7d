import { expect, type Page } from '@playwright/test'
import type { Maze } from '@shared/maze/maze'

export type Spot = [x: number, y: number]

/** The middle of a square cell. */
export const cell = (row: number, col: number): Spot => [col + 0.5, row + 0.5]

/** The editor as a person uses it, in Chromium or in Electron. Places on the maze are in maze units. */
export class EditorPage {
  constructor(readonly page: Page) {}

  get status() {
    return this.page.getByRole('status')
  }

  get alert() {
    return this.page.getByRole('alert')
  }

  get dialog() {
    return this.page.getByRole('dialog')
  }

  get canvas() {
    return this.page.getByRole('application')
  }

  get outcome() {
    return this.page.getByTestId('outcome')
  }

  get thumbnails() {
    return this.page.getByRole('listbox', { name: 'Mazes' }).getByRole('option')
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true })
  }

  /** Reads from one of the window's stores. `read` runs in the page. */
  store(name: string, read: (store) => unknown) {
    return this.page.evaluate(
      `(${read})(document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('${name}'))`,
    )
  }

  /** In the Generate dialog. */
  async typeName(name: string) {
    await this.dialog.getByRole('radio', { name: 'Name', exact: true }).check()
    await this.dialog.getByRole('textbox', { name: 'Name or word' }).fill(name)
  }

  async showMoreOptions() {
    if (!(await this.dialog.getByLabel('Seed').isVisible())) await this.dialog.getByText('More options').click()
  }

  async maze(): Promise<Maze> {
    const maze = await this.store('document', ({ maze }) => ({ ...maze, cells: [...maze.cells] }))
    return { ...maze, cells: Uint8Array.from(maze.cells) }
  }

  async newMaze({ rows = 9, cols = 9, walls = 'Thin walls', shape = 'Square' } = {}) {
    await this.button('New').click()
    await this.dialog.getByLabel(shape).check()
    await this.dialog.getByLabel(walls).check()
    await this.dialog.getByLabel(shape === 'Circle' ? 'Rings' : 'Rows').fill(String(rows))
    if (shape !== 'Circle') await this.dialog.getByLabel('Columns').fill(String(cols))
    await this.button('Create').click()
    await expect.poll(() => this.store('document', ({ maze }) => maze.rows)).toBe(rows)
    await expect(this.status).toContainText('solution')
  }

  /** Window coordinates for places on the maze. */
  async locator() {
    const { x: left, y: top } = (await this.canvas.boundingBox())!
    const { scale, x, y, pixelRatio } = await this.store('viewport', ({ view, pixelRatio }) => ({
      ...view,
      pixelRatio,
    }))
    return ([across, down]: Spot): Spot => [
      left + (x + across * scale) / pixelRatio,
      top + (y + down * scale) / pixelRatio,
    ]
  }

  /** One pointer event a spot, as in the fastest of strokes. */
  async drag(spots: Spot[], { button = 'left', release = true } = {}) {
    const [first, ...rest] = spots.map(await this.locator())
    await this.page.mouse.move(...first)
    await this.page.mouse.down({ button })
    for (const spot of rest) await this.page.mouse.move(...spot)
    if (release) await this.page.mouse.up({ button })
  }

  /** The colour on screen at a place on the maze, as `#rrggbb`. Layer 1 is what floats above it. */
  async colourAt([across, down]: Spot, layer = 0): Promise<string> {
    const { scale, x, y } = await this.store('viewport', ({ view }) => view)
    const channels = await this.canvas
      .locator('canvas')
      .nth(layer)
      .evaluate(
        (canvas, [x, y]) => {
          const copy = new OffscreenCanvas(1, 1).getContext('2d')!
          copy.drawImage(canvas, -x, -y)
          return [...copy.getImageData(0, 0, 1, 1).data]
        },
        [Math.floor(x + across * scale), Math.floor(y + down * scale)],
      )
    return channels[3] === 0 ? 'none' : `#${Buffer.from(channels.slice(0, 3)).toString('hex')}`
  }

  async paste(text: string) {
    await this.canvas.evaluate((canvas, text) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      canvas.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    }, text)
  }
}
