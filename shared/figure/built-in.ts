import type { OutlineName } from '../maze/recipe'
import type { Figure } from './pixel-figure'

type Inside = (x: number, y: number) => boolean

const disc =
  (centreX: number, centreY: number, radiusX: number, radiusY = radiusX): Inside =>
  (x, y) => {
    const [across, down] = [(x - centreX) / radiusX, (y - centreY) / radiusY]
    return across * across + down * down <= 1
  }

/** Corners as x, y, x, y… A point is inside when a ray from it crosses an odd number of edges. */
const polygon =
  (...corners: number[]): Inside =>
  (x, y) => {
    let inside = false
    for (let to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
      const share = (y - corners[from + 1]) / (corners[to + 1] - corners[from + 1])
      const spans = corners[from + 1] > y !== corners[to + 1] > y
      if (spans && x < corners[from] + share * (corners[to] - corners[from])) inside = !inside
    }
    return inside
  }

/** In a box of 100 × 100. */
const figure = (parts: Inside[], holes: Inside[] = []): Figure => ({
  width: 100,
  height: 100,
  valueAt: (x, y) => (parts.some((part) => part(x, y)) && !holes.some((hole) => hole(x, y)) ? 1 : 0),
})

export const BUILT_IN_OUTLINES: Record<OutlineName, Figure> = {
  heart: figure([disc(27, 30, 27), disc(73, 30, 27), polygon(7, 48, 50, 22, 93, 48, 50, 99)]),
  star: figure([polygon(50, -1, 66, 31, 103, 37, 76, 62, 83, 99, 50, 82, 17, 99, 24, 62, -3, 37, 34, 31)]),
  disc: figure([disc(50, 50, 50)]),
  diamond: figure([polygon(50, -2, 102, 50, 50, 102, -2, 50)]),
  moon: figure([disc(52, 50, 50)], [disc(82, 36, 36)]),
  house: figure(
    [polygon(50, -1, 102, 46, 88, 46, 88, 100, 12, 100, 12, 46, -2, 46), polygon(68, 6, 82, 6, 82, 40, 68, 40)],
    [polygon(41, 72, 59, 72, 59, 101, 41, 101)],
  ),
  tree: figure([
    polygon(50, -2, 78, 30, 22, 30),
    polygon(50, 10, 90, 57, 10, 57),
    polygon(50, 30, 102, 85, -2, 85),
    polygon(39, 80, 61, 80, 61, 100, 39, 100),
  ]),
  fish: figure([disc(40, 50, 40, 31), polygon(62, 50, 100, 17, 94, 50, 100, 83), polygon(28, 24, 56, 6, 60, 30)]),
  cat: figure([
    disc(34, 27, 22, 18),
    polygon(12, 26, 13, -2, 32, 12),
    polygon(56, 26, 55, -2, 36, 12),
    disc(42, 73, 30, 34),
    polygon(50, 100, 50, 87, 80, 87, 80, 48, 95, 48, 95, 92, 87, 100),
  ]),
}
