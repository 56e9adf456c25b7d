import { blobsOf, type Blob } from '../../image/blobs'
import { dilated, eroded } from '../../image/filters'
import type { Rgb } from '../../image/picture'
import { maskLike, ON, quantileOf, type Plane } from '../../image/plane'
import { thinned, type Channels } from '../../image/resample'
import { eachChannel, lightOf, lightPlaneOf, tintOf, usualColourIn } from './colour'
import { areaOfHull, hullOf, isFourSided, pixelAt, pointsOn, type Hull } from './hull'

const COARSE_STEP = 3
/** What passes for paper, even in a shadow. */
const LEAST_LIGHT = 0.45
const MOST_TINT = 0.15
const LEAST_EDGE_CONTRAST = 11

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

  const isPaper = (at: number): boolean =>
    light.values[at] > LEAST_LIGHT * lightOf(...paper) &&
    tintOf(red.values[at] / paper[0], green.values[at] / paper[1], blue.values[at] / paper[2]) < MOST_TINT
  const paperlike = maskLike(light, isPaper)

  function sheetOf(pieces: Blob[], leastSharp: number, mostSoft: number): Hull | null {
    const hull = hullOf(pieces, light)
    if (areaOfHull(hull) < (isWhole ? 0.3 : 0.12) * pixels) return null
    const { sharp, soft, cut } = edgesOf(hull, channels)
    const isSheet = isFourSided(hull) ? !isWhole || cut === 0 : !isWhole && cut > 0.25
    if (!isSheet || sharp < leastSharp || soft > Math.min(mostSoft, sharp / 2)) return null
    return hull.map(([x, y]) => [x * COARSE_STEP, y * COARSE_STEP])
  }

  // On a pale table, only its edge tells the sheet. It must then have more sides than a shadow has.
  const [most, least] = [dilated(light, 1).values, eroded(light, 1).values]
  const even = maskLike(light, (at) => paperlike.values[at] > 0 && most[at] - least[at] < LEAST_EDGE_CONTRAST)
  const large = blobsOf(paperlike).filter(({ area }) => area > 0.03 * pixels)
  return sheetOf(large, 0.1, 0.25) ?? sheetOf(blobsOf(even).slice(0, 1), 0.6, 0.2)
}

/** The shares of an outline along which the colour steps, stays, or is cut off by the picture's edge. */
function edgesOf(hull: Hull, channels: Channels): Record<'sharp' | 'soft' | 'cut', number> {
  const shares = { sharp: 0, soft: 0, cut: 0 }
  const points = pointsOn(hull)
  for (const point of points) {
    const [inside, outside] = [2.5, -3.5].map((depth) => pixelAt(channels[0], point, depth))
    const steps = ({ values }: Plane): boolean => values[inside] - values[outside] > LEAST_EDGE_CONTRAST
    shares[outside < 0 ? 'cut' : channels.some(steps) ? 'sharp' : 'soft'] += 1 / points.length
  }
  return shares
}
