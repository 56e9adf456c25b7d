import { checkPixelCount } from '../base/limits'

/** Two bytes a pixel, `crrrrrgggggbbbbb`: its colour on white paper, and whether it is mostly clear. */
export interface Picture {
  width: number
  height: number
  colours: Uint16Array
}

export interface RgbaPicture {
  width: number
  height: number
  data: Uint8ClampedArray
}

export type Rgb = [red: number, green: number, blue: number]

export const CLEAR = 0x8000

export function createPicture(width: number, height: number): Picture {
  checkPixelCount(width, height)
  return { width, height, colours: new Uint16Array(width * height) }
}

export function packColour(red: number, green: number, blue: number, alpha: number): number {
  return (onWhite(red, alpha) << 10) | (onWhite(green, alpha) << 5) | onWhite(blue, alpha) | (alpha < 128 ? CLEAR : 0)
}

/** From 0 to 31. */
const onWhite = (value: number, alpha: number): number => 31 - (((255 - value) * alpha) >> 11)

const channelOf = (colour: number, shift: number): number => (((colour >> shift) & 31) * 255) / 31
export const rgbOf = (colour: number): Rgb => [channelOf(colour, 10), channelOf(colour, 5), channelOf(colour, 0)]

/** For showing a picture, or tracing its outline. One that is too large is shrunk by a whole factor. */
export function toRgba({ width, height, colours }: Picture, longestSide: number): RgbaPicture {
  const factor = Math.ceil(Math.max(width, height) / longestSide)
  const small = { width: Math.ceil(width / factor), height: Math.ceil(height / factor) }
  const data = new Uint8ClampedArray(4 * small.width * small.height)
  const sums = new Int32Array(4 * small.width)
  for (let top = 0, at = 0; top < height; top += factor) {
    const rows = Math.min(factor, height - top)
    sums.fill(0)
    for (let y = top; y < top + rows; y++) addRow(colours.subarray(y * width, (y + 1) * width), factor, sums)
    for (let sum = 0; sum < sums.length; sum++)
      data[at++] = (sums[sum] * 255) / (31 * rows * Math.min(factor, width - (sum >> 2) * factor))
  }
  return { ...small, data }
}

/** Each channel, opacity too, counts up to 31. */
function addRow(row: Uint16Array, factor: number, sums: Int32Array): void {
  for (let x = 0, at = 0; x < row.length; at += 4) {
    for (const end = Math.min(row.length, x + factor); x < end; x++) {
      const colour = row[x]
      sums[at] += (colour >> 10) & 31
      sums[at + 1] += (colour >> 5) & 31
      sums[at + 2] += colour & 31
      sums[at + 3] += colour & CLEAR ? 0 : 31
    }
  }
}
