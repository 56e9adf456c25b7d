import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol } from 'electron'

const SCHEME = 'app'
const BUNDLE_ORIGIN = `${SCHEME}://mazewright`
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** Where the window's page comes from. A `file://` page could read any file. */
export const PAGE_ORIGIN = devServer ? new URL(devServer).origin : BUNDLE_ORIGIN

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "img-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
}

/** Before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
}

export function serveBundle(): void {
  const root = join(app.getAppPath(), 'out', 'renderer')
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(root, new URL(url).pathname)
    const isOurs = url.startsWith(`${BUNDLE_ORIGIN}/`) && path.startsWith(root + sep)
    const body = isOurs ? await readFile(path).catch(() => null) : null
    if (!body) return new Response(null, { status: 404 })
    const headers = {
      'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
    }
    return new Response(body, { headers })
  })
}
