import { expect, it } from 'vitest'
import { regionOfPixels, type Coverage } from '@shared/figure/contours'
import { areaOfRing, boxOf } from '@shared/figure/region'

const covered = (side: number, isInside: (x: number, y: number) => boolean): Coverage => ({
  width: side,
  height: side,
  values: Uint8Array.from({ length: side * side }, (_, at) =>
    isInside((at % side) + 0.5, Math.floor(at / side) + 0.5) ? 255 : 0,
  ),
})

it('makes circles of a ring of whole pixels, with the hole running the other way', () => {
  const region = regionOfPixels(covered(200, (x, y) => Math.abs(Math.hypot(x - 100, y - 100) - 70) < 20))
  expect(region.map((ring) => Math.sign(areaOfRing(ring)))).toEqual([1, -1])
  const [outer] = region
  for (let at = 0; at < outer.length; at += 2)
    expect(Math.abs(Math.hypot(outer[at] - 100, outer[at + 1] - 100) - 90)).toBeLessThan(0.35)
})

it('keeps the corners of a square that fills the picture', () => {
  const [ring] = regionOfPixels(covered(100, () => true))
  expect(boxOf([ring]).right).toBeCloseTo(100, 0)
  expect(areaOfRing(ring)).toBeGreaterThan(9950)
})
