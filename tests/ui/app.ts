import { readFile } from 'node:fs/promises'
import { test as base, expect, type Page } from '@playwright/test'
import axe from 'axe-core'
import { EditorPage } from '../support/editor-page'

export { expect }
export { cell } from '../support/editor-page'

/** The editor in the browser host, where files come through a picker and go as downloads. */
export class BrowserApp extends EditorPage {
  async menu(menu: string, item: string) {
    await this.button('Menu').click()
    await this.page.getByRole('menuitem', { name: menu, exact: true }).click()
    await this.page.getByRole('menuitem', { name: item, exact: true }).click()
  }

  async open(name: string, content: string | Uint8Array) {
    const chooser = this.page.waitForEvent('filechooser')
    await this.button('Open').click()
    await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) })
  }

  async drop(name: string, content: string | Uint8Array, target = this.canvas) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([Uint8Array.from(bytes)], name))
        return transfer
      },
      [name, [...Buffer.from(content)]],
    )
    await target.dispatchEvent('drop', { dataTransfer })
  }

  /** The file that an action saves. */
  async download(action: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download', { timeout: 100_000 }), action()])
    const path = await download.path()
    return { name: download.suggestedFilename(), path, bytes: await readFile(path) }
  }
}

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    const { violations } = await page.evaluate(() => axe.run())
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([])
  }
}

/** `app` is ready, with its first maze. Any error in the page fails the test. */
export const test = base.extend<{ app: BrowserApp }>({
  app: async ({ page }, use) => {
    const errors: string[] = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.goto('/')
    const app = new BrowserApp(page)
    await expect(app.status).toContainText('One solution')
    await use(app)
    expect(errors).toEqual([])
  },
})
