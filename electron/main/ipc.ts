import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { attempt } from '@shared/base/result'
import type { HostHandlers, RequestName } from '@shared/engine/host'
import { CHANNELS } from '../channels'
import { PAGE_ORIGIN } from './protocol'
import { REQUEST_SCHEMAS } from './request-schemas'
import type { Tickets } from './tickets'

const requestName = z.enum(Object.keys(REQUEST_SCHEMAS) as RequestName[])

/** The one door into the main process. It checks who is asking, and what for. */
export function answerRequests(window: BrowserWindow, handlers: HostHandlers, tickets: Tickets): void {
  const isOurPage = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    sender === window.webContents && senderFrame === sender.mainFrame && senderFrame.origin === PAGE_ORIGIN

  const answer = (channel: string, handle: (...values: unknown[]) => unknown): void =>
    ipcMain.handle(channel, (event, ...values) =>
      attempt(() => {
        if (!isOurPage(event)) throw new Error('the request did not come from the window')
        return handle(...values)
      }),
    )

  answer(CHANNELS.request, (uncheckedName, argument) => {
    const name = requestName.parse(uncheckedName)
    const handler = handlers[name] as (argument: unknown) => unknown
    return handler(REQUEST_SCHEMAS[name].parse(argument))
  })
  answer(CHANNELS.drop, (path) => (path ? tickets.issue({ path: z.string().parse(path) }) : null))
}
