import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, _electron as electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { EditorPage } from '../support/editor-page'

export { expect }
export { cell } from '../support/editor-page'

/** The real app. Native dialogs are replaced by ones that give the answers queued here, and fail on any other question. */
export class DesktopApp extends EditorPage {
  constructor(
    readonly electron: ElectronApplication,
    page: Page,
  ) {
    super(page)
  }

  /** A path answers a file picker, and a button's label a message box. */
  answer(...answers: string[]) {
    return this.electron.evaluate((_, answers) => void globalThis.answers.push(...answers), answers)
  }

  /** The message of each box shown, and the suggested path of each picker. */
  questions(): Promise<string[]> {
    return this.electron.evaluate(() => globalThis.questions)
  }

  /** Clicks an item of the native menu, by its command's id. */
  async menu(id: string) {
    const isEnabled = () =>
      this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.enabled, id)
    await expect.poll(isEnabled).toBe(true)
    await this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id)
  }

  /** Electron 44 replaced the clipboard's API. */
  hasCopiedPicture(): Promise<boolean> {
    return this.electron.evaluate(({ clipboard }) =>
      clipboard.availableFormats ? clipboard.availableFormats().includes('image/png') : clipboard.has('image/png'),
    )
  }

  title() {
    return this.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())
  }

  /** Process ids, by service name or type. */
  processes(): Promise<{ name: string; pid: number }[]> {
    return this.electron.evaluate(({ app }) =>
      app.getAppMetrics().map(({ name, type, pid }) => ({ name: name ?? type, pid })),
    )
  }

  async engines() {
    return (await this.processes()).filter(({ name }) => name.endsWith('engine'))
  }

  /** Closes the window as a person does, and waits for the app to end. */
  async quit(...answers: string[]) {
    await this.answer(...answers)
    const closed = this.electron.waitForEvent('close', { timeout: 120_000 })
    await this.electron.evaluate(({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0].close()))
    await closed
  }
}

function replaceDialogs({ dialog }) {
  Object.assign(globalThis, { answers: [], questions: [] })
  const next = (question: string) => {
    globalThis.questions.push(question)
    if (globalThis.answers.length === 0) throw new Error(`Unexpected question: ${question}`)
    return globalThis.answers.shift()
  }
  dialog.showSaveDialog = async (_window, { defaultPath }) => ({ canceled: false, filePath: next(defaultPath) })
  dialog.showOpenDialog = async (_window, { defaultPath }) => ({ canceled: false, filePaths: [next(defaultPath)] })
  dialog.showMessageBox = async (_window, { message, buttons }) => ({ response: buttons.indexOf(next(message)) })
}

/**
 * The inspector can lose an answer to the garbage collector when the main process is busy. So each call keeps its
 * answer there, and asking again fetches that answer without running the call twice.
 */
function keepAnswers(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app)
  let calls = 0
  app.evaluate = async (action, argument) => {
    const slot = `(globalThis.keptAnswers ??= {})[${++calls}]`
    const once = new Function(
      'electron',
      'argument',
      `return ${slot} ??= (async () => (${action})(electron, argument))()`,
    )
    for (;;) {
      try {
        return await evaluate(once, argument)
      } catch (error) {
        if (!error.message.includes('garbage collected')) throw error
      }
    }
  }
}

export const isRunning = (pid: number) => {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** `folder` is empty, and holds the app's own data in `profile`. Every `launch` of one test shares it. */
export const test = base.extend<{ folder: string; launch(...args: string[]): Promise<DesktopApp> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mazewright-')))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  },
  launch: async ({ folder }, use) => {
    const launched: ElectronApplication[] = []
    await use(async (...args) => {
      const profile = `--user-data-dir=${join(folder, 'profile')}`
      const app = await electron.launch({ args: [process.env.APP_FOLDER ?? '.', profile, ...args], timeout: 300_000 })
      launched.push(app)
      keepAnswers(app)
      await app.evaluate(replaceDialogs)
      const page = await app.firstWindow({ timeout: 300_000 })
      page.setDefaultTimeout(120_000)
      await page.getByRole('application').waitFor({ timeout: 300_000 })
      return new DesktopApp(app, page)
    })
    for (const app of launched) {
      await app.evaluate(() => void (globalThis.answers = ['Don’t Save'])).catch(() => undefined)
      await app.close().catch(() => undefined)
    }
  },
})
