import type { Box } from '../maze/geometry'

/** One byte a pixel, row by row. In a mask each is 0 or `ON`. */
export interface Plane {
  width: number
  height: number
  values: Uint8Array
}

export const ON = 255

export const blankLike = ({ width, height }: Pick<Plane, 'width' | 'height'>): Plane => ({
  width,
  height,
  values: new Uint8Array(width * height),
})

/** `valueAt` is given each pixel's index, and must stay within a byte. */
export function planeLike(like: Pick<Plane, 'width' | 'height'>, valueAt: (at: number) => number): Plane {
  const plane = blankLike(like)
  const { values } = plane
  for (let at = 0; at < values.length; at++) values[at] = valueAt(at)
  return plane
}

export function maskLike(like: Pick<Plane, 'width' | 'height'>, isOn: (at: number) => boolean): Plane {
  const mask = blankLike(like)
  const { values } = mask
  for (let at = 0; at < values.length; at++) if (isOn(at)) values[at] = ON
  return mask
}

export function both(a: Plane, { values: others }: Plane): Plane {
  const values = a.values.slice()
  for (let at = 0; at < values.length; at++) values[at] &= others[at]
  return { ...a, values }
}

export function either(a: Plane, { values: others }: Plane): Plane {
  const values = a.values.slice()
  for (let at = 0; at < values.length; at++) values[at] |= others[at]
  return { ...a, values }
}

export function inverted(plane: Plane): Plane {
  const values = plane.values.slice()
  for (let at = 0; at < values.length; at++) values[at] ^= ON
  return { ...plane, values }
}

export const except = (a: Plane, b: Plane): Plane => both(a, inverted(b))

export function countOf({ values }: Plane): number {
  let count = 0
  for (let at = 0; at < values.length; at++) count += values[at] & 1
  return count
}

/** The value that a `share` of the pixels in a mask do not exceed. */
export function quantileOf({ values }: Plane, mask: Plane, share: number): number {
  const counts = new Int32Array(256)
  const isIn = mask.values
  for (let at = 0; at < values.length; at++) if (isIn[at]) counts[values[at]]++
  let left = share * counts.reduce((sum, count) => sum + count)
  return Math.max(
    0,
    counts.findIndex((count) => count > 0 && (left -= count) <= 0),
  )
}

export function boxOfMask({ width, height, values }: Plane): Box {
  const box = { left: width, top: height, right: 0, bottom: 0 }
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width)
    const first = row.indexOf(ON)
    if (first < 0) continue
    box.left = Math.min(box.left, first)
    box.right = Math.max(box.right, row.lastIndexOf(ON) + 1)
    box.top = Math.min(box.top, y)
    box.bottom = y + 1
  }
  return box
}

/** A box of whole pixels. What it takes in beyond the plane's edge is `beyond`. */
export function partOf({ width, height, values }: Plane, box: Box, beyond = 0): Plane {
  const part = blankLike({ width: box.right - box.left, height: box.bottom - box.top })
  part.values.fill(beyond)
  const [left, right] = [Math.max(0, box.left), Math.min(width, box.right)]
  for (let y = Math.max(0, box.top); y < Math.min(height, box.bottom); y++)
    part.values.set(values.subarray(y * width + left, y * width + right), (y - box.top) * part.width + left - box.left)
  return part
}

export const spanOf = ({ left, top, right, bottom }: Box): number => Math.max(right - left, bottom - top)
