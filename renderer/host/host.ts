import { unwrap } from '@shared/base/result'
import type { Answer, Argument, FileTicket, HostBridge, HostEvent, RequestName } from '@shared/engine/host'

const bridge: HostBridge<File> = IS_DESKTOP ? mazewrightHost : (await import('./browser/host')).createBrowserHost()

export const isMac = navigator.userAgent.includes('Macintosh')

/** Asks the host. The argument must be plain data, with no Vue proxy in it. A failure throws an `InputError`. */
export async function ask<Name extends RequestName>(
  name: Name,
  ...[argument]: Argument<Name> extends undefined ? [] : [Argument<Name>]
): Promise<Answer<Name>> {
  return unwrap(await bridge.request(name, argument as Argument<Name>))
}

export const ticketFor = async (file: File): Promise<FileTicket | null> => unwrap(await bridge.ticketFor(file))

export function onHostEvent<Type extends HostEvent['type']>(
  type: Type,
  listener: (event: Extract<HostEvent, { type: Type }>) => void,
): void {
  bridge.onEvent((event) => {
    if (event.type === type) listener(event as Extract<HostEvent, { type: Type }>)
  })
}
