import createDecoder from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js'
import { InputError } from '../base/input-error'
import type { JobContext } from '../base/job-context'
import { checkPixelCount, LIMITS } from '../base/limits'
import { createPicture, packColour, type Picture, type RgbaPicture } from './picture'

/** Even a blank picture spends a bit on each block of 8 × 8. */
const MOST_PIXELS_A_BYTE = 8 * 64
const MOST_MEMORY_MB = 2048
const CMYK_CHANNELS = 4

/** The right way up, where a camera has noted how it was held. */
export async function decodeJpeg(bytes: Uint8Array, context: JobContext): Promise<Picture> {
  const { pixels, channels } = headerOf(bytes)
  if (pixels === 0 || pixels > bytes.length * MOST_PIXELS_A_BYTE) throw damaged()
  if (pixels > LIMITS.jpegPixels) throw tooLarge()
  const { width, height, data } = await (channels === CMYK_CHANNELS ? decodeCmyk(bytes) : decodeRgb(bytes, context))
  const picture = createPicture(width, height)
  const { colours } = picture
  for (let pixel = 0, at = 0; pixel < colours.length; pixel++, at += 4)
    colours[pixel] = packColour(data[at], data[at + 1], data[at + 2], 255)
  return picture
}

const damaged = (): InputError => new InputError('The JPEG is damaged or cut short.')
const tooLarge = (): InputError =>
  new InputError('The JPEG is too large to decode. Make it smaller, or save it as PNG.')

/** Each picture gets a new decoder, since one never gives its memory back. */
async function decodeRgb(bytes: Uint8Array, context: JobContext): Promise<RgbaPicture> {
  const warnings: string[] = []
  const decoder = await createDecoder({
    wasmBinary: await context.loadAsset('jpegWasm'),
    locateFile: (name: string) => name,
    printErr: (warning: string) => warnings.push(warning),
  } as object)
  try {
    const image = decoder.decode(bytes as Uint8Array<ArrayBuffer>, true)
    if (image && !warnings.some((warning) => /premature end|bad Huffman/i.test(warning))) return image
  } catch {
    // It gives up by throwing its exit status.
  }
  throw damaged()
}

/** Print shops' files need the slower decoder. */
async function decodeCmyk(bytes: Uint8Array): Promise<Omit<RgbaPicture, 'data'> & { data: Uint8Array }> {
  const { default: jpeg } = await import('jpeg-js')
  const limits = { maxResolutionInMP: LIMITS.jpegPixels / 1e6, maxMemoryUsageInMB: MOST_MEMORY_MB }
  try {
    return jpeg.decode(bytes, { useTArray: true, tolerantDecoding: false, ...limits })
  } catch (error) {
    throw String(error).includes('maxMemoryUsageInMB') ? tooLarge() : damaged()
  }
}

/** From the frame header, before anything is decoded. */
function headerOf(bytes: Uint8Array): { pixels: number; channels: number } {
  const word = (at: number): number => (bytes[at] << 8) | bytes[at + 1]
  for (let at = 2; bytes[at] === 0xff; at += bytes[at + 1] === 0xff ? 1 : 2 + word(at + 2)) {
    if (bytes[at + 1] < 0xc0 || bytes[at + 1] > 0xc2) continue
    checkPixelCount(word(at + 7), word(at + 5))
    return { pixels: word(at + 7) * word(at + 5), channels: bytes[at + 9] }
  }
  throw damaged()
}
