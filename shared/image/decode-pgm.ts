import { latin1toString } from '@exodus/bytes/single-byte.js'
import { InputError } from '../base/input-error'
import { checkPixelCount } from '../base/limits'
import { createPicture, packColour, type Picture } from './picture'

/** A byte a pixel, from 0 for black to 255 for white. */
export interface GreyPicture {
  width: number
  height: number
  greys: Uint8Array
}

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`
const HEADER = new RegExp(String.raw`^P([25])${GAP}(\d{1,9})${GAP}(\d{1,9})${GAP}(\d{1,5})\s`)
const MOST_HEADER_BYTES = 4096

const damaged = (cause: string): InputError => new InputError(`The PGM is damaged: ${cause}.`)

export const isPgm = (bytes: Uint8Array): boolean => /^P[25]\s+[#\d]/.test(latin1toString(bytes.subarray(0, 16)))

/** Netpbm's grey map, in bytes (P5) or in decimals (P2). */
export function decodePgm(bytes: Uint8Array): GreyPicture {
  const header = HEADER.exec(latin1toString(bytes.subarray(0, MOST_HEADER_BYTES)))
  const [, kind, width, height, white] = header?.map(Number) ?? []
  if (!header || !width || !height || !white || white > 0xffff) throw damaged('its header makes no sense')
  checkPixelCount(width, height)
  const body = bytes.subarray(header[0].length)
  const isWide = white > 255
  if (body.length < width * height * (kind === 2 || isWide ? 2 : 1) - Number(kind === 2))
    throw damaged('it ends too soon')

  let at = 0
  const nextByte = (): number => (isWide ? (body[at++] << 8) | body[at++] : body[at++])
  const nextDecimal = (): number => {
    for (let isComment = false; at < body.length && (isComment || body[at] <= 32 || body[at] === 35); at++)
      isComment = body[at] === 35 || (isComment && body[at] !== 10 && body[at] !== 13)
    if (!(body[at] >= 48 && body[at] <= 57))
      throw damaged(at < body.length ? 'a pixel is no number' : 'it ends too soon')
    let value = 0
    while (body[at] >= 48 && body[at] <= 57) value = 10 * value + body[at++] - 48
    return value
  }
  const next = kind === 2 ? nextDecimal : nextByte
  const greys = new Uint8Array(width * height)
  for (let pixel = 0; pixel < greys.length; pixel++) {
    const value = next()
    if (value > white) throw damaged('a pixel is brighter than its white')
    greys[pixel] = Math.round((255 * value) / white)
  }
  return { width, height, greys }
}

export function pictureOfGreys({ width, height, greys }: GreyPicture): Picture {
  const picture = createPicture(width, height)
  for (let at = 0; at < greys.length; at++) picture.colours[at] = packColour(greys[at], greys[at], greys[at], 255)
  return picture
}
