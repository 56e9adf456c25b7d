import { blobsOf, keptBlobs, shareIn } from '../../image/blobs'
import { blurred, closed, dilated, eroded } from '../../image/filters'
import type { Rgb } from '../../image/picture'
import { both, countOf, either, except, inverted, maskLike, planeLike, quantileOf, type Plane } from '../../image/plane'
import type { Channels } from '../../image/resample'
import { differenceFrom, eachChannel, lightOf, lightPlaneOf, tintOf, usualColourIn } from './colour'
import { hullOf, hullOfPlane, isFourSided, maskOfHull, tiltOf } from './hull'
import { evenlyLit, PAPER } from './lighting'
import { sheetIn } from './sheet'

/** What stands out from a picture's background. */
export interface Marks {
  marked: Plane
  /** The picture's colours, with a photo's light evened out. */
  channels: Channels
  /** Of the background, in those colours. */
  ground: Rgb
  source: 'cut-out' | 'graphic' | 'photo'
}

export interface MarkedPage extends Marks {
  /** Where marks were looked for: the sheet, or else the whole picture. */
  page: Plane
  /** Of the sheet, clockwise, in radians. */
  tilt?: number
}

export interface Search {
  /** Scales the contrast that a mark needs. */
  strictness: number
  /** The size of one of the picture's own pixels, and at least 1. */
  stepPx: number
}

const WHITE: Rgb = [255, 255, 255]
const HALF = 128

export function marksIn(channels: Channels, alpha: Plane, search: Search): MarkedPage {
  const side = Math.max(alpha.width, alpha.height)
  const whole = maskOfHull(hullOfPlane(alpha), alpha, 0)
  const rim = except(whole, maskOfHull(hullOfPlane(alpha), alpha, 2))
  if (isCutOut(channels, alpha)) {
    const opaque = maskLike(alpha, (at) => alpha.values[at] >= HALF)
    // A hairline may nowhere be half opaque.
    const drawn = unlike(channels, WHITE, { ...search, strictness: 1.3 * search.strictness })
    return { marked: either(opaque, drawn), page: whole, channels, ground: WHITE, source: 'cut-out' }
  }

  const flatRim = flatColourIn(channels, rim)
  const sheet = sheetIn(channels, flatRim !== null)
  if (sheet) {
    const page = maskOfHull(sheet, alpha, 0.015 * side)
    const margin = except(page, maskOfHull(sheet, alpha, 0.025 * side))
    const marks = marksOn(channels, page, margin, flatColourIn(channels, margin), search)
    // Otherwise it is no sheet, but a pale shape.
    if (!flatRim || countOf(marks.marked) > side) return { ...marks, tilt: tiltOf(sheet) }
  }
  return marksOn(channels, whole, rim, flatRim, search)
}

/** Not where all that is opaque is a white page. */
function isCutOut(channels: Channels, alpha: Plane): boolean {
  const opaque = maskLike(alpha, (at) => alpha.values[at] >= HALF)
  if (countOf(opaque) > 0.99 * alpha.values.length) return false
  const [largest] = blobsOf(opaque)
  if (!largest) return true
  const hull = hullOf([largest], alpha)
  const inside = maskOfHull(hull, alpha, 2)
  const isPage = isFourSided(hull) && countOf(except(inside, opaque)) === 0
  const difference = isPage && differenceFrom(channels, WHITE)
  return !(difference && quantileOf(difference, inside, 0.4) < 12 && quantileOf(difference, inside, 0.995) > 48)
}

/** The one colour of a background that no camera has seen, if `rim` lies on such. */
function flatColourIn(channels: Channels, rim: Plane): Rgb | null {
  const pixels = blobsOf(rim).flatMap(({ runs }) =>
    runs.flatMap(([from, to]) => Array.from({ length: to - from }, (_, step) => from + step)),
  )
  const shareOff = (colour: Rgb, least: number, most: number): number =>
    pixels.filter((at) => {
      const off = Math.max(...channels.map(({ values }, channel) => Math.abs(values[at] - colour[channel])))
      return off >= least && off <= most
    }).length / pixels.length
  // A figure that is cropped closely may take most of the rim.
  const isWhite = shareOff(WHITE, 0, 2) > 0.1
  const colour = isWhite ? WHITE : usualColourIn(channels, rim)
  const flat = shareOff(colour, 0, 2)
  return (isWhite || flat > 0.4) && shareOff(colour, 5, 40) < 0.2 * flat ? colour : null
}

function marksOn(channels: Channels, page: Plane, rim: Plane, flat: Rgb | null, search: Search): MarkedPage {
  if (flat)
    return { marked: both(unlike(channels, flat, search), page), page, channels, ground: flat, source: 'graphic' }
  const light = lightPlaneOf(channels)
  const [darkest, brightest] = [0.005, 0.995].map((share) => quantileOf(light, page, share))
  const usual = quantileOf(light, rim, 0.6)
  const isBlackboard = usual < 110 && brightest - usual > 2.5 * (usual - darkest)
  const onPaper = isBlackboard ? eachChannel(channels, inverted) : channels
  const lit = evenlyLit(onPaper, page, usualColourIn(onPaper, rim))
  return { marked: drawnOn(lit, page, search), page, channels: lit, ground: [PAPER, PAPER, PAPER], source: 'photo' }
}

/** Out of 255. Above the noise of a JPEG. */
const LEAST_DIFFERENCE = 24

/** An edge is put half way up its slope, however soft that is. */
function unlike(channels: Channels, ground: Rgb, { strictness, stepPx }: Search): Plane {
  const difference = differenceFrom(channels, ground)
  const least = Math.min(250, LEAST_DIFFERENCE * strictness ** 2)
  const reach = 1 + 2 * stepPx
  const [{ values }, most, lowest] = [difference, dilated(difference, reach), eroded(difference, reach)]
  return maskLike(
    difference,
    (at) => values[at] > least && (2 * values[at] > most.values[at] || lowest.values[at] > least),
  )
}

/** In shares of the paper's brightness. */
const FAINTEST_LINE = 0.05
const PLAIN_LINE = 0.11
const LEAST_TINT = 0.13
const DEEPEST_SHADOW = 0.58
/** Of the picture's side. */
const WIDEST_LINE = 0.03

/** Lines are darker than what lies on both sides of them, which no shadow is. Patches are coloured, or very dark. */
function drawnOn(channels: Channels, page: Plane, { strictness }: Search): Plane {
  const light = lightPlaneOf(channels)
  const reach = (WIDEST_LINE / 2) * Math.max(page.width, page.height)
  const around = closed(light, reach)
  const depthBelow = ({ values }: Plane): Plane =>
    planeLike(page, (at) => Math.max(0, 255 - (255 * (light.values[at] + 1)) / (values[at] + 1)))
  const depth = depthBelow(around)
  const grain = quantileOf(depth, page, 0.4)
  const floor = 1.7 * grain + 255 * FAINTEST_LINE
  // Beside a firm pen, creases and what shows through from the back are nothing.
  const firm = quantileOf(
    depth,
    maskLike(page, (at) => page.values[at] > 0 && depth.values[at] > floor),
    0.9,
  )
  const least = strictness * Math.max(floor, Math.min(0.3 * firm, 255 * PLAIN_LINE))
  const deepest = dilated(depth, 2).values
  const [red, green, blue] = eachChannel(channels, (plane) => blurred(plane, 1)).map(({ values }) => values)
  const tint = planeLike(page, (at) => 255 * tintOf(red[at] / PAPER, green[at] / PAPER, blue[at] / PAPER))
  const strongest = dilated(tint, 2).values
  const leastTint = strictness * Math.max(255 * LEAST_TINT, 3 * quantileOf(tint, page, 0.3))
  const black = PAPER * (1 - DEEPEST_SHADOW ** (1 / strictness ** 0.7))

  const standingOut = (depths: Uint8Array, times: number): Plane =>
    maskLike(
      page,
      (at) =>
        page.values[at] > 0 &&
        ((depths[at] > times * least && depths[at] > 0.45 * deepest[at]) ||
          (tint.values[at] > times * leastTint && tint.values[at] > 0.45 * strongest[at]) ||
          lightOf(red[at], green[at], blue[at]) < black),
    )
  // A faint mark counts only as a part of a clear one. A shadow's corner is narrow too, but no darker than the shadow.
  const clear = standingOut(depthBelow(eroded(around, reach)).values, 1.4)
  // Closing mends the grain of a crayon.
  const drawn = keptBlobs(closed(standingOut(depth.values, 1), 1), (blob) => shareIn(blob, clear) > 0.1)
  return either(drawn, greyPatchesIn(around, page))
}

/** Unlike a shadow, a patch has a sharp edge all round, and does not come in from the side. */
function greyPatchesIn(light: Plane, page: Plane): Plane {
  const [dim, grey] = [0.82, 0.72].map((share) => maskLike(page, (at) => light.values[at] < share * PAPER))
  const inner = maskOfHull(hullOf(blobsOf(page), page), page, 2)
  return keptBlobs(both(dim, page), (blob) => shareIn(blob, grey) > 0.9 && shareIn(blob, inner) === 1)
}
