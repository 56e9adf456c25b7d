import { clipboard, ClipboardItem, nativeImage, type NativeImage } from 'electron'
import type { HostHandlers } from '@shared/engine/host'

/** As it was before Electron 44. */
interface OlderClipboard {
  writeImage(image: NativeImage): void
}

/** The page's own clipboard API wants a user gesture, and a click in the native menu is none. */
export const clipboardHandlers: Pick<HostHandlers, 'copyText' | 'copyPicture'> = {
  copyText: (text) => clipboard.writeText(text),
  copyPicture: (png) =>
    'writeImage' in clipboard
      ? (clipboard as OlderClipboard).writeImage(nativeImage.createFromBuffer(Buffer.from(png)))
      : clipboard.write([
          new ClipboardItem({ 'image/png': new Blob([png as Uint8Array<ArrayBuffer>], { type: 'image/png' }) }),
        ]),
}
