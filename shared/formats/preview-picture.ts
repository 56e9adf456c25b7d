import { InputError } from '../base/input-error'
import type { JobContext } from '../base/job-context'
import { toRgba, type Picture, type RgbaPicture } from '../image/picture'
import { FORMATS, hasSignature } from './formats'
import { Source } from './source'

export interface PreviewInput {
  bytes: Uint8Array
  longestSide: number
}

/** The pixels of a PNG, JPEG, PGM or SVG file, to show beside the maze in it or to use as an outline. */
export async function previewPicture(input: PreviewInput, context: JobContext): Promise<RgbaPicture> {
  return toRgba(await decode(input, context), input.longestSide)
}

async function decode({ bytes, longestSide }: PreviewInput, context: JobContext): Promise<Picture> {
  if (hasSignature('png', bytes)) return (await import('../image/decode-png')).decodePng(bytes)
  if (hasSignature('jpeg', bytes)) return (await import('../image/decode-jpeg')).decodeJpeg(bytes, context)
  const { decodePgm, isPgm, pictureOfGreys } = await import('../image/decode-pgm')
  if (isPgm(bytes)) return pictureOfGreys(decodePgm(bytes))
  const { text } = new Source(bytes)
  if (!FORMATS.svg.clue?.test(text)) throw new InputError('It is not a PNG, JPEG or SVG picture.')
  return (await import('../image/decode-svg')).decodeSvg(text, longestSide, context)
}
