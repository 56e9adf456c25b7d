import { InputError } from '../../base/input-error'
import { LIMITS } from '../../base/limits'
import { blurred } from '../../image/filters'
import type { RgbaPicture } from '../../image/picture'
import { boxOfMask, countOf, except, ON, spanOf, type Plane } from '../../image/plane'
import { isBlocky, resampled } from '../../image/resample'
import { growBox, type Box } from '../../maze/geometry'
import { regionOfPixels } from '../contours'
import { figureOf, type Figure } from '../figure'
import { areaOf, areaOfRing, boxOf, scaled, simplified, type Region } from '../region'
import { drawingOf, type Drawing } from './drawing'
import { marksIn } from './marks'
import { USUAL_OPTIONS, type PictureOptions } from './options'

export interface FoundFigure {
  figure: Figure
  /** Its curves as they lie in the picture, in pixels. */
  seen: Pick<Figure, 'body' | 'ink'>
}

export interface FigureSearch {
  picture: RgbaPicture
  options?: Partial<PictureOptions>
}

/** Every picture is worked on at this size, where a pixel is about a third of a millimetre on the page. */
const SIDE_PX = 640
/** A figure that spans less of the picture than this is looked at again, more closely. */
const SMALL_FIGURE = 0.4
/** Of a square round the figure. */
const LEAST_AREA = 0.015

/** A drawing, and where its top left corner lies in the picture. */
interface View extends Drawing {
  left: number
  top: number
  /** The picture's pixels to one of the drawing's. */
  scale: number
  tilt: number
}

/** How soft the edges are, in a picture that was enlarged. */
const stepPxAt = (scale: number): number => (isBlocky(scale) ? 1 : Math.max(1, 1 / scale))

/** The figure in a picture, to fill with a maze. */
export function findFigure({ picture, options: given }: FigureSearch): FoundFigure {
  const options = { ...USUAL_OPTIONS, ...given }
  const { width, height } = picture
  const { left, top, right, bottom } = options.crop
  const crop = { left: left * width, top: top * height, right: right * width, bottom: bottom * height }
  const view = closer(viewOf(picture, crop, options), picture, crop, options)

  const stepPx = stepPxAt(view.scale)
  const hasInk = options.innerLines && countOf(view.ink) > 0
  const thinPx = hasInk ? view.linePx : 0
  // Blurring would fade a hairline below half.
  const isFine = hasInk && thinPx < 3
  const curvesOf = (mask: Plane): Region =>
    scaled(regionOfPixels(blurred(mask, 1), isFine ? 0.2 * ON : ON / 2, stepPx), view.scale, view.left, view.top)
  const [body, ink] = withinLimit([curvesOf(view.body), hasInk ? curvesOf(view.ink) : []], view.scale)
  if (body.length === 0 || areaOf(body) < LEAST_AREA * spanOf(boxOf([...body, ...ink])) ** 2)
    throw new InputError('What is in the picture is too thin or too scattered to hold a maze.')
  const lineWidth = (thinPx + (isFine ? 1.6 : 0)) * view.scale
  const figure = figureOf({ body: turned(body, -view.tilt), ink: turned(ink, -view.tilt), lineWidth })
  return { figure, seen: { body, ink } }
}

function turned(region: Region, angle: number): Region {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return region.map((ring) =>
    ring.map((value, at) => cos * value + (at % 2 ? sin * ring[at - 1] : -sin * ring[at + 1])),
  )
}

function viewOf(picture: RgbaPicture, part: Box, { threshold, invert }: PictureOptions): View {
  const box = {
    left: Math.floor(part.left),
    top: Math.floor(part.top),
    right: Math.ceil(part.right),
    bottom: Math.ceil(part.bottom),
  }
  const scale = spanOf(box) / SIDE_PX
  const [width, height] = [box.right - box.left, box.bottom - box.top].map((length) => Math.round(length / scale) || 1)
  const [red, green, blue, alpha] = resampled(picture, box, width, height)
  const stepPx = stepPxAt(scale)
  const marks = marksIn([red, green, blue], alpha, { strictness: 3 ** (threshold / 50 - 1), stepPx })
  const marked = invert ? except(marks.page, marks.marked) : marks.marked
  const { box: place, ...drawing } = drawingOf({ ...marks, marked }, stepPx)
  return {
    ...drawing,
    scale,
    tilt: marks.tilt ?? 0,
    left: box.left + place.left * scale,
    top: box.top + place.top * scale,
  }
}

function closer(view: View, picture: RgbaPicture, crop: Box, options: PictureOptions): View {
  const found = boxOfMask(view.body)
  if (spanOf(found) <= 0 || spanOf(found) > SMALL_FIGURE * SIDE_PX) return view
  const { left, top, right, bottom } = growBox(found, 0.2 * spanOf(found))
  const part = {
    left: Math.max(crop.left, view.left + left * view.scale),
    top: Math.max(crop.top, view.top + top * view.scale),
    right: Math.min(crop.right, view.left + right * view.scale),
    bottom: Math.min(crop.bottom, view.top + bottom * view.scale),
  }
  return { ...viewOf(picture, part, options), tilt: view.tilt }
}

const pointsIn = (regions: Region[]): number => regions.flat().reduce((sum, { length }) => sum + length / 2, 0)

/** Gives up ever more detail, from the size of a pixel on. */
function withinLimit(regions: Region[], detail: number): Region[] {
  if (pointsIn(regions) <= LIMITS.figurePoints) return regions
  const coarser = (region: Region): Region =>
    simplified(
      region.filter((ring) => Math.abs(areaOfRing(ring)) > (8 * detail) ** 2),
      detail / 2,
    )
  return withinLimit(regions.map(coarser), 1.4 * detail)
}
