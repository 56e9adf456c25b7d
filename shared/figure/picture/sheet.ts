import { blobsOf } from '../../image/blobs'
import type { Rgb } from '../../image/picture'
import { maskLike, ON, quantileOf, type Plane } from '../../image/plane'
import { thinned, type Channels } from '../../image/resample'
import { eachChannel, lightOf, lightPlaneOf, tintOf, usualColourIn } from './colour'
import { areaOfHull, hullOf, isFourSided, pixelAt, pointsOn, type Hull } from './hull'

const COARSE_STEP = 3
/**
 * What passes for paper, and how much of a sheet's outline must then be a sharp edge. The first allows for shadows. The
 * others tell paper from a pale table, and ask for more sides than a shadow has.
 */
const TRIES = [
  { leastLight: 0.45, mostTint: 0.15, leastEdge: 0.1, mostSoft: 0.25 },
  { leastLight: 0.7, mostTint: 0.07, leastEdge: 0.6, mostSoft: 0.05 },
  { leastLight: 0.85, mostTint: 0.05, leastEdge: 0.6, mostSoft: 0.05 },
  { leastLight: 0.95, mostTint: 0.03, leastEdge: 0.6, mostSoft: 0.05 },
]
const LEAST_EDGE_CONTRAST = 14

/** The outline of a sheet of paper that lies on something else. Unless `isWhole`, it may run out of the picture. */
export function sheetIn(fine: Channels, isWhole: boolean): Hull | null {
  const channels = eachChannel(fine, (plane) => thinned(plane, COARSE_STEP))
  const [red, green, blue] = channels
  const light = lightPlaneOf(channels)
  const bright = quantileOf(light, { ...light, values: light.values.map(() => ON) }, 0.9)
  const paper = usualColourIn(
    channels,
    maskLike(light, (at) => light.values[at] >= bright),
  ).map((value) => value + 1) as Rgb
  const pixels = light.values.length

  for (const { leastLight, mostTint, leastEdge, mostSoft } of TRIES) {
    const isPaper = (at: number): boolean =>
      light.values[at] > leastLight * lightOf(...paper) &&
      tintOf(red.values[at] / paper[0], green.values[at] / paper[1], blue.values[at] / paper[2]) < mostTint
    const pieces = blobsOf(maskLike(light, isPaper)).filter(({ area }) => area > 0.03 * pixels)
    const hull = hullOf(pieces, light)
    if (areaOfHull(hull) < (isWhole ? 0.3 : 0.12) * pixels) continue
    const { sharp, soft, cut } = edgesOf(hull, channels)
    const isSheet = isFourSided(hull) ? !isWhole || cut === 0 : !isWhole && cut > 0.25
    if (isSheet && sharp > leastEdge && soft < Math.min(mostSoft, sharp / 2))
      return hull.map(([x, y]) => [x * COARSE_STEP, y * COARSE_STEP])
  }
  return null
}

/** The shares of an outline along which the colour steps, stays, or is cut off by the picture's edge. */
function edgesOf(hull: Hull, channels: Channels): Record<'sharp' | 'soft' | 'cut', number> {
  const shares = { sharp: 0, soft: 0, cut: 0 }
  const points = pointsOn(hull)
  for (const point of points) {
    const [inside, outside] = [2.5, -1.5].map((depth) => pixelAt(channels[0], point, depth))
    const steps = ({ values }: Plane): boolean => values[inside] - values[outside] > LEAST_EDGE_CONTRAST
    shares[outside < 0 ? 'cut' : channels.some(steps) ? 'sharp' : 'soft'] += 1 / points.length
  }
  return shares
}
