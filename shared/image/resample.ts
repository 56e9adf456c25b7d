import type { Box } from '../maze/geometry'
import type { RgbaPicture } from './picture'
import { blankLike, type Plane } from './plane'

export type Channels = [red: Plane, green: Plane, blue: Plane]

/** Pixels that are enlarged this much, `step` of them to a new one, are meant as squares. */
export const isBlocky = (step: number): boolean => step < 1 / 36

/** For each new pixel, the first of the old ones that it is made from, and their weights. */
function tapsFor(from: number, to: number, count: number): { first: number; weights: number[] }[] {
  const step = (to - from) / count
  // Wider than a pixel where they are enlarged, so that their corners do not show.
  const reach = isBlocky(step) ? 0.501 : Math.max(step, Math.min(1.4, 1 / step))
  return Array.from({ length: count }, (_, index) => {
    const centre = from + (index + 0.5) * step - 0.5
    const first = Math.max(from, Math.ceil(centre - reach))
    const weights: number[] = []
    for (let old = first; old < to && old < centre + reach; old++) weights.push(1 - Math.abs(old - centre) / reach)
    const sum = weights.reduce((sum, weight) => sum + weight)
    return { first, weights: weights.map((weight) => weight / sum) }
  })
}

/** A box of whole pixels, at another size, as a plane for each channel. */
export function resampled(picture: RgbaPicture, box: Box, width: number, height: number): [...Channels, alpha: Plane] {
  const { data } = picture
  const across = tapsFor(box.left, box.right, width)
  const planes = Array.from({ length: 4 }, () => blankLike({ width, height })) as [...Channels, Plane]
  const row = new Float32Array(4 * picture.width)
  tapsFor(box.top, box.bottom, height).forEach(({ first, weights }, y) => {
    row.fill(0)
    weights.forEach((weight, tap) => {
      const start = (first + tap) * row.length
      for (let at = 4 * box.left, end = 4 * box.right; at < end; at++) row[at] += weight * data[start + at]
    })
    planes.forEach(({ values }, channel) => {
      for (let x = 0; x < width; x++) {
        const { first, weights } = across[x]
        let sum = 0.5
        for (let tap = 0; tap < weights.length; tap++) sum += weights[tap] * row[4 * (first + tap) + channel]
        values[y * width + x] = sum
      }
    })
  })
  return planes
}

/** Every `step`th pixel of every `step`th row. */
export function thinned({ width, height, values }: Plane, step: number): Plane {
  const small = blankLike({ width: Math.ceil(width / step), height: Math.ceil(height / step) })
  for (let y = 0, at = 0; y < height; y += step)
    for (let x = 0; x < width; x += step) small.values[at++] = values[y * width + x]
  return small
}

/** Undoes `thinned`, by running evenly from each pixel to the next. */
export function spreadOut(small: Plane, step: number, like: Plane): Plane {
  const plane = blankLike(like)
  const row = new Float32Array(small.width + 1)
  for (let y = 0, at = 0; y < like.height; y++) {
    const above = small.width * Math.floor(y / step)
    const below = Math.min(above + small.width, small.values.length - small.width)
    for (let x = 0; x < small.width; x++)
      row[x] = row[x + 1] =
        small.values[above + x] + ((small.values[below + x] - small.values[above + x]) * (y % step)) / step
    for (let x = 0; x < like.width; x++) {
      const left = (x / step) | 0
      plane.values[at++] = row[left] + (row[left + 1] - row[left]) * (x / step - left) + 0.5
    }
  }
  return plane
}
