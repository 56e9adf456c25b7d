import { chromium, type BrowserContextOptions } from '@playwright/test'
import { build, preview } from 'vite'
import { BrowserApp } from '../ui/app'
import { chromiumPath } from './chromium'

/** Builds the editor and opens it in Chromium, for the benchmarks and the manual's pictures. */
export async function openWebEditor(options: BrowserContextOptions = {}) {
  const config = { configFile: 'vite.web.config.ts', logLevel: 'error', preview: { port: 4179 } } as const
  await build(config)
  const server = await preview(config)
  const browser = await chromium.launch({ executablePath: chromiumPath })
  const page = await (
    await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: 'en-GB', ...options })
  ).newPage()
  page.on('dialog', (dialog) => dialog.accept())
  await page.addInitScript(`
    // The TypeScript loader wraps the functions that are sent to the page in this.
    window.__name = (named) => named
    window.store = (name) => document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get(name)
    window.job = (name, input) => store('tasks').run('', name, input)
    window.show = (mazes) => store('document').load({ mazes, layout: store('document').layout }, { isSaved: true })
    window.nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))`)
  await page.goto(server.resolvedUrls!.local[0])
  const app = new BrowserApp(page)
  await app.status.getByText('One solution').waitFor()
  return { app, page, close: () => browser.close().then(() => server.close()) }
}
