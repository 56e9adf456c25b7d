import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from './electron-app'

test('the shell is closed', async ({ launch, folder }) => {
  // Whatever gets out of the app arrives here.
  const heard: string[] = []
  const server = createServer((request, response) => response.end(String(heard.push(request.url!)))).listen(
    0,
    '127.0.0.1',
  )
  await once(server, 'listening')
  const outside = `http://127.0.0.1:${server.address().port}/`
  const secret = join(folder, 'secret.txt')
  writeFileSync(secret, '2 0 3')
  const netLog = join(folder, 'net.json')
  const app = await launch(`--log-net-log=${netLog}`)
  const { page } = app
  await expect(app.status).toContainText('One solution')

  await test.step('the page is sandboxed, isolated and ours', async () => {
    const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
    })
    expect(await page.evaluate(() => [origin, typeof require, typeof process, Object.keys(mazewrightHost)])).toEqual([
      'app://mazewright',
      'undefined',
      'undefined',
      ['request', 'ticketFor', 'onEvent'],
    ])
  })

  await test.step('no inline script runs, and nothing outside the bundle loads', async () => {
    const hasRun = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.hasRun = true' }))
      return 'hasRun' in window
    })
    expect(hasRun).toBe(false)
    const loads = (url: string) =>
      page.evaluate(
        (url) =>
          fetch(url).then(
            ({ ok }) => ok,
            () => false,
          ),
        url,
      )
    expect(await loads('app://mazewright/index.html')).toBe(true)
    for (const url of [
      outside,
      pathToFileURL(secret).href,
      'app://mazewright/../main/app.cjs',
      'app://mazewright/..%2Fmain%2Fapp.cjs',
    ]) {
      expect(await loads(url), url).toBe(false)
    }
    // Past the page's own policy, the session refuses too.
    const viaSession = app.electron.evaluate(
      ({ session }, url) => session.defaultSession.fetch(url).then(() => 'loaded', String),
      outside,
    )
    expect(await viaSession).toContain('BLOCKED_BY_CLIENT')
  })

  await test.step('permissions are denied', async () => {
    const states = await page.evaluate(() =>
      Promise.all(
        ['geolocation', 'camera', 'notifications', 'clipboard-read', 'clipboard-write'].map(
          async (name) => (await navigator.permissions.query({ name })).state,
        ),
      ),
    )
    expect(new Set(states)).toEqual(new Set(['denied']))
  })

  await test.step('requests are checked, and reach only files that the user chose', async () => {
    const request = (name, argument) =>
      page.evaluate(([name, argument]) => mazewrightHost.request(name, argument), [name, argument])
    expect(await request('readFile', 0)).toEqual({ ok: false, message: 'That file has not been chosen.' })
    for (const [name, argument] of [
      ['readFile', secret],
      ['constructor', 1],
      ['runJob', { id: 1, name: 'toString', input: 0 }],
    ]) {
      expect(await request(name, argument)).toMatchObject({ ok: false })
    }
    const escaping = page.evaluate(() =>
      mazewrightHost.request('exportFiles', [{ name: '../up.txt', bytes: new Uint8Array(1) }]),
    )
    expect(await escaping).toMatchObject({ ok: false })
    expect(await page.evaluate((path) => mazewrightHost.ticketFor(new File([], path)), secret)).toEqual({
      ok: true,
      value: null,
    })
    expect(await app.questions()).toEqual([])

    const fromAnotherWindow = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } })
      await other.loadURL('data:text/html,')
      const answer = await other.webContents.executeJavaScript('mazewrightHost.request("cancelJob", 1)')
      other.destroy()
      return answer
    }, resolve('out/preload/preload.cjs'))
    expect(fromAnotherWindow).toEqual({ ok: false, message: expect.stringContaining('did not come from the window') })
  })

  await test.step('an imported SVG and a title run no script and fetch nothing', async () => {
    const svg = join(folder, 'maze.svg')
    writeFileSync(
      svg,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 40 40" onload="document.title='ran'"><script>fetch('${outside}script')</script>
      <image href="${outside}image" width="1" height="1"/><style>@import url(${outside}style);</style>
      <path d="M10 0H30V30M20 30H0V0M0 10H20M10 20H30" fill="none" stroke="#000"/></svg>`,
    )
    await app.answer(svg)
    await app.menu('file.open')
    await expect(app.status).toContainText('One solution · 8 steps')
    await page.getByLabel('Title').fill(`<img src="${outside}title" onerror="document.title='ran'">`)
    await app.button('Print…').click()
    await expect(app.dialog).toBeVisible()
    await page.keyboard.press('Escape')
    expect(await app.title()).toBe('maze • – Mazewright')
  })

  await test.step('there is no new window and no navigation', async () => {
    expect(await page.evaluate((url) => open(url), outside)).toBeNull()
    const stayedAt = await app.electron.evaluate(async ({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const asked = new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      )
      await webContents.executeJavaScript(`location.href = '${url}'`)
      return [await asked, webContents.getURL(), BrowserWindow.getAllWindows().length]
    }, outside)
    expect(stayedAt).toEqual([true, 'app://mazewright/index.html', 1])
  })

  await app.quit('Don’t Save')
  server.close()
  expect(heard).toEqual([])
  const log = readFileSync(netLog, 'utf8')
  expect(log).toContain('"events"')
  expect(log.slice(log.indexOf('"events"')).match(/"url":"(https?|wss?):[^"]*/g)).toBeNull()
})
