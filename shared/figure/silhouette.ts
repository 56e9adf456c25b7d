import { InputError } from '../base/input-error'
import type { RgbaPicture } from '../image/picture'

/** One byte a pixel, row by row. 0 is background. */
export interface Silhouette {
  width: number
  height: number
  pixels: Uint8Array
}

/** How far, out of 255, a colour must be from the background's to be part of the figure. Above JPEG noise. */
const LEAST_CONTRAST = 48
const HALF_OPAQUE = 128

/**
 * The figure in a picture. With a transparent border that is whatever is opaque. Otherwise it is whatever differs from the
 * background: white where a good part of the border is, else the border's usual colour. A line drawing is filled in.
 */
export function silhouetteOf({ width, height, data }: RgbaPicture): Silhouette {
  const border = borderOf(width, height)
  const isClear = (pixel: number): boolean => data[4 * pixel + 3] < HALF_OPAQUE
  const differs = (pixel: number, colour: number[]): boolean =>
    Math.abs(data[4 * pixel] - colour[0]) > LEAST_CONTRAST ||
    Math.abs(data[4 * pixel + 1] - colour[1]) > LEAST_CONTRAST ||
    Math.abs(data[4 * pixel + 2] - colour[2]) > LEAST_CONTRAST
  const median = (channel: number): number =>
    border.map((pixel) => data[4 * pixel + channel]).sort()[border.length >> 1]

  const white = [255, 255, 255]
  const isCutOut = border.some(isClear)
  const whiteShare = border.filter((pixel) => !differs(pixel, white)).length / border.length
  const background = whiteShare > 0.1 ? white : [0, 1, 2].map(median)
  const pixels = new Uint8Array(width * height)
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (!isClear(pixel) && (isCutOut || differs(pixel, background))) pixels[pixel] = 1
  }
  if (!pixels.includes(1)) throw new InputError('The outline is empty: the picture has no figure on its background.')
  return fillLineDrawing({ width, height, pixels }, border)
}

function borderOf(width: number, height: number): Int32Array {
  const border: number[] = []
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x)
  for (let y = 0; y < height; y++) border.push(y * width, y * width + width - 1)
  return Int32Array.from(border)
}

/** Ink that covers less than this share of what it encloses is a line around the figure, not the figure. */
const MOST_INK_OF_A_DRAWING = 0.25

function fillLineDrawing(silhouette: Silhouette, border: Int32Array): Silhouette {
  const { width, pixels } = silhouette
  const filled = new Uint8Array(pixels.length).fill(1)
  const queue = new Int32Array(pixels.length)
  let cleared = 0
  const clear = (pixel: number): void => {
    if (pixels[pixel] !== 0 || filled[pixel] === 0) return
    filled[pixel] = 0
    queue[cleared++] = pixel
  }
  border.forEach(clear)
  // A step that wraps round a row lands on the border, which is cleared already.
  for (let head = 0; head < cleared; head++) {
    const pixel = queue[head]
    clear(pixel - 1)
    clear(pixel + 1)
    clear(pixel - width)
    clear(pixel + width)
  }
  const ink = pixels.reduce((sum, pixel) => sum + pixel, 0)
  return ink < MOST_INK_OF_A_DRAWING * (pixels.length - cleared) ? { ...silhouette, pixels: filled } : silhouette
}

/** Cuts the empty margins away. */
export function cropped({ width, height, pixels }: Silhouette): Silhouette {
  let [left, top, right, bottom] = [width, height, 0, 0]
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width)
    if (!row.some(Boolean)) continue
    // Only what lies beyond the edges so far is searched, so one that is cropped already costs little.
    const before = row.subarray(0, left).findIndex(Boolean)
    if (before >= 0) left = before
    right += row.subarray(right).findLastIndex(Boolean) + 1
    top = Math.min(top, y)
    bottom = y + 1
  }
  if (right === 0) throw new InputError('The outline is empty: there is nothing in it to fill with a maze.')
  const kept = new Uint8Array((right - left) * (bottom - top))
  for (let y = top; y < bottom; y++) {
    kept.set(pixels.subarray(y * width + left, y * width + right), (y - top) * (right - left))
  }
  return { width: right - left, height: bottom - top, pixels: kept }
}
