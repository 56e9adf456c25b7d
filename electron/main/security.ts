import { app, type Session } from 'electron'
import { PAGE_ORIGIN } from './protocol'

/** Denies all that the app does not need. Call it before the app is ready. */
export function closeTheShell(): void {
  app.on('session-created', closeSession)
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  })
}

function closeSession(session: Session): void {
  // Otherwise Chromium downloads a dictionary on Linux, even with spell checking off.
  session.setSpellCheckerLanguages([])
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  session.on('will-download', (event) => event.preventDefault())
  // The second is the development server's socket.
  const allowed = [`${PAGE_ORIGIN}/`, `${PAGE_ORIGIN.replace(/^http/, 'ws')}/`, 'blob:', 'data:', 'devtools:']
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !allowed.some((start) => url.startsWith(start)) }),
  )
}
