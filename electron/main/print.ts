import type { BrowserWindow } from 'electron'
import { InputError } from '@shared/base/input-error'
import type { Argument } from '@shared/engine/host'

const MICRONS_PER_POINT = 25_400 / 72

export function printWindow(window: BrowserWindow, { widthPt, heightPt }: Argument<'print'>): Promise<boolean> {
  // Printers know their paper upright, and turn the page themselves.
  const [width, height] = [widthPt, heightPt].sort((a, b) => a - b).map((side) => Math.round(side * MICRONS_PER_POINT))
  return new Promise((resolve, reject) => {
    window.webContents.print(
      {
        pageSize: { width, height },
        landscape: widthPt > heightPt,
        margins: { marginType: 'none' },
        scaleFactor: 100,
        printBackground: true,
      },
      (printed, reason) => {
        if (printed || /cancel/i.test(reason)) resolve(printed)
        else
          reject(new InputError(`Could not print (${reason}). Check that a printer is set up, or save a PDF instead.`))
      },
    )
  })
}
