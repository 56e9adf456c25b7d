import jpeg from 'jpeg-js'
import { InputError } from '../base/input-error'
import { checkPixelCount } from '../base/limits'
import { createPicture, packColour, type Picture } from './picture'

/** Even a blank picture spends a bit on each block of 8 × 8. */
const MOST_PIXELS_A_BYTE = 8 * 64
/** The decoder needs some 20 bytes a pixel. */
const MOST_MEMORY_MB = 2048

export function decodeJpeg(bytes: Uint8Array): Picture {
  const { width, height } = sizeOf(bytes)
  checkPixelCount(width, height)
  if (width * height === 0 || width * height > bytes.length * MOST_PIXELS_A_BYTE) throw damaged()
  const data = pixelsOf(bytes, width * height)
  const picture = createPicture(width, height)
  const { colours } = picture
  for (let at = 0; at < colours.length; at++)
    colours[at] = packColour(data[3 * at], data[3 * at + 1], data[3 * at + 2], 255)
  return picture
}

const damaged = (): InputError => new InputError('The JPEG is damaged or cut short.')

function pixelsOf(bytes: Uint8Array, pixels: number): Uint8Array {
  const limits = { maxResolutionInMP: (pixels + 1) / 1e6, maxMemoryUsageInMB: MOST_MEMORY_MB }
  try {
    return jpeg.decode(bytes, { useTArray: true, formatAsRGBA: false, tolerantDecoding: false, ...limits }).data
  } catch (error) {
    if (!String(error).includes('maxMemoryUsageInMB')) throw damaged()
    throw new InputError('The JPEG is too large to decode. Make it smaller, or save it as PNG.')
  }
}

/** From the frame header, before anything is decoded. */
function sizeOf(bytes: Uint8Array): { width: number; height: number } {
  const word = (at: number): number => (bytes[at] << 8) | bytes[at + 1]
  for (let at = 2; bytes[at] === 0xff; at += bytes[at + 1] === 0xff ? 1 : 2 + word(at + 2)) {
    if (bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2) return { height: word(at + 5), width: word(at + 7) }
  }
  throw damaged()
}
