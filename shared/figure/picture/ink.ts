import { keptBlobs, shareIn, type Blob } from '../../image/blobs'
import { blurred, closed, dilated, DISTANCE_STEP, distancesTo, eroded, widened } from '../../image/filters'
import {
  blankLike,
  both,
  countOf,
  either,
  except,
  inverted,
  maskLike,
  planeLike,
  quantileOf,
  spanOf,
  type Plane,
} from '../../image/plane'
import type { Channels } from '../../image/resample'
import { differenceFrom, lightOf, lightPlaneOf, usualColourIn } from './colour'
import type { Marks } from './marks'

/** Out of 255, in the brightest channel. */
const BLACK = 72

export const blackIn = ({ channels: [red, green, blue], marked }: Marks): Plane =>
  maskLike(marked, (at) => marked.values[at] > 0 && Math.max(red.values[at], green.values[at], blue.values[at]) < BLACK)

/** These are shares of the figure's span. */
export const SCRIBBLE_GAP = 0.024
const WIDEST_STROKE = 0.05
const WIDEST_DRAWN_LINE = 0.03
const SHADING = 0.03
const SHORTEST_LINE = 0.06

/** The lines of a drawing, without its colouring-in, though with what is drawn darker on top of that. */
export function linesOfDrawing(marks: Marks, span: number): Plane {
  const { marked, channels, ground } = marks
  const [gap, stroke] = [(SCRIBBLE_GAP * span) / 2, (WIDEST_STROKE * span) / 2]
  const light = lightPlaneOf(channels).values
  const groundLight = lightOf(...ground)
  const depth = closed(
    planeLike(marked, (at) => marked.values[at] & Math.abs(light[at] - groundLight)),
    1,
  )
  const deepest = dilated(depth, stroke).values
  const filling = dilated(eroded(dilated(depth, gap), gap + stroke), stroke + 2 * gap).values
  const lines = maskLike(
    marked,
    (at) =>
      marked.values[at] > 0 &&
      depth.values[at] >= 0.45 * deepest[at] &&
      (filling[at] === 0 || depth.values[at] > 1.15 * filling[at] + 16),
  )
  const firm = quantileOf(depth, lines, 0.7)
  const isFirm = maskLike(marked, (at) => depth.values[at] >= 0.7 * firm)
  const coloured = dilated(
    maskLike(marked, (at) => filling[at] > 0),
    gap,
  )
  // Colouring-in breaks up the lines that run through it.
  const mended = either(lines, both(closed(lines, gap / 2), coloured))
  const kept = keptBlobs(
    mended,
    (blob) => shareIn(blob, isFirm) > 0.25 || (spanOf(blob) > SHORTEST_LINE * span && shareIn(blob, coloured) < 0.2),
  )
  // So little is only the fringe of a scribble that has no outline.
  if (countOf(kept) < 0.03 * countOf(marked)) return blackIn(marks)
  return either(either(kept, blackIn(marks)), patchesOfPen(marks, both(kept, isFirm), gap))
}

/** Out of 255. */
const DARK_PEN = 130
const SAME_PEN = 40

/** What is filled in solidly with the same dark pen that drew the lines. */
function patchesOfPen({ channels, marked }: Marks, lines: Plane, gap: number): Plane {
  const pen = usualColourIn(channels, lines)
  if (lightOf(...pen) > DARK_PEN) return blankLike(marked)
  const { values } = differenceFrom(channels, pen)
  const alike = maskLike(marked, (at) => marked.values[at] > 0 && values[at] < SAME_PEN)
  return both(dilated(eroded(alike, gap), 3 * gap), alike)
}

/** In a figure of solid colours: what is black, lines that are darker than their surroundings, and borders of colours. */
export function linesOfClipArt(marks: Marks, body: Plane, span: number, stepPx: number): Plane {
  const { marked, channels } = marks
  const light = lightPlaneOf(channels)
  const reach = (WIDEST_DRAWN_LINE * span) / 2
  const broad = closed(light, reach)
  const around = broad.values
  const darkest = eroded(light, 1 + stepPx).values
  const dark = maskLike(
    body,
    (at) =>
      marked.values[at] > 0 &&
      light.values[at] < Math.min(0.72 * around[at], around[at] - 30, (around[at] + darkest[at]) / 2),
  )
  // The tip of a dark patch is narrow too, but no darker than the patch.
  const patches = eroded(broad, 1.5 * reach).values
  const clear = maskLike(body, (at) => light.values[at] < patches[at] - 20)
  const isLineOrDot = (blob: Blob): boolean =>
    shareIn(blob, clear) > 0.3 && (spanOf(blob) > SHORTEST_LINE * span || blob.area > 0.6 * spanOf(blob) ** 2)
  const drawn = either(blackIn(marks), keptBlobs(dark, isLineOrDot))
  const margin = 2 + 2 * stepPx
  const free = except(eroded(body, margin), dilated(drawn, margin))
  // Shading that follows the outline would only double the rim.
  const inner = eroded(body, SHADING * span)
  const borders = keptBlobs(
    both(bordersIn(channels, stepPx), free),
    (blob) => spanOf(blob) > 0.7 * SHORTEST_LINE * span && shareIn(blob, inner) > 0.2,
  )
  return either(drawn, widened(borders, Math.max(1.5, 0.006 * span)))
}

/** In levels of a channel, across a border. */
const FAINT_BORDER = 18
const CLEAR_BORDER = 34

/** Lines of one pixel, where the colour changes fastest. */
function bordersIn(channels: Channels, stepPx: number): Plane {
  const { width, height } = channels[0]
  const reach = Math.ceil(2 + stepPx / 2)
  const slope = blankLike(channels[0])
  /** The step to the next pixel up that slope. */
  const ways = new Int32Array(slope.values.length)
  for (const plane of channels) {
    const { values } = blurred(plane, 1)
    for (let y = reach; y < height - reach; y++) {
      for (let at = y * width + reach; at < (y + 1) * width - reach; at++) {
        const across = values[at + reach] - values[at - reach]
        const down = values[at + reach * width] - values[at - reach * width]
        const steep = Math.sqrt(across * across + down * down)
        if (steep < FAINT_BORDER || 0.7 * steep <= slope.values[at]) continue
        slope.values[at] = 0.7 * steep
        ways[at] = Math.round((1.3 * across) / steep) + width * Math.round((1.3 * down) / steep)
      }
    }
  }
  const { values } = slope
  const ridge = maskLike(
    slope,
    (at) => values[at] > 0 && values[at] > values[at - ways[at]] && values[at] >= values[at + ways[at]],
  )
  const clear = maskLike(slope, (at) => values[at] > 0.7 * CLEAR_BORDER)
  return keptBlobs(ridge, (blob) => shareIn(blob, clear) > 0.4)
}

/** In pixels: of a band that is as thick as the mask is on the whole, and of its thinner lines. */
export function widthsOf(mask: Plane): { mean: number; thin: number } {
  const depths = distancesTo(inverted(mask))
  const { width } = mask
  let sum = 0
  const ridge = maskLike(mask, (at) => {
    const depth = depths[at]
    sum += depth
    return depth > 0 && Math.max(depths[at - 1], depths[at + 1], depths[at - width], depths[at + width]) <= depth
  })
  const thin = quantileOf(
    planeLike(mask, (at) => Math.min(255, depths[at])),
    ridge,
    0.3,
  )
  return { mean: (4 * sum) / DISTANCE_STEP / countOf(mask) - 2, thin: (2 * thin) / DISTANCE_STEP - 0.5 }
}
