import { InputError } from '../../base/input-error'
import { keptBlobs, shareIn, withoutHoles } from '../../image/blobs'
import { blurred, closed, eroded, evened, widened, withoutNarrows } from '../../image/filters'
import {
  blankLike,
  both,
  boxOfMask,
  countOf,
  either,
  except,
  inverted,
  partOf,
  planeLike,
  quantileOf,
  spanOf,
  type Plane,
} from '../../image/plane'
import { growBox, type Box } from '../../maze/geometry'
import { eachChannel, lightPlaneOf } from './colour'
import { enclosedBy } from './enclosed'
import { withoutFrames } from './frame'
import { blackIn, linesOfClipArt, linesOfDrawing, SCRIBBLE_GAP, widthsOf } from './ink'
import type { MarkedPage, Marks } from './marks'
import { subjectOf } from './subject'

/** A figure as masks. */
interface Masks {
  body: Plane
  ink: Plane
}

export interface Drawing extends Masks {
  /** The width of its thinner lines. */
  linePx: number
}

/** These are shares of the figure's span. */
const SPECK = 0.012
const WIDEST_SPILL = 0.05
const WIDEST_LINE_ON_SOLID = 0.015
const STICK_PADDING = 0.08
/** Leaves room for the padding. */
const MARGIN = 0.09

const spanOfMask = (mask: Plane): number => spanOf(boxOfMask(mask))

/** Decides which marks are the figure, and whether they are its lines or its whole shape. `box` is where the masks lie. */
export function drawingOf(all: MarkedPage, stepPx: number): Drawing & { box: Box } {
  const side = spanOfMask(all.page)
  const marks = keptBlobs(all.marked, (blob) => spanOf(blob) > 0.008 * side)
  if (countOf(marks) === 0)
    throw new InputError('The picture has no figure: nothing in it stands out from its background.')
  const unframed = withoutFrames({ ...all, marked: marks })
  const box = growBox(boxOfMask(unframed), Math.ceil(MARGIN * spanOfMask(unframed)) + 3)
  const near = partOf(unframed, box)
  const filled = subjectOf(enclosedBy(near, spanOfMask(near)))
  const marked = both(near, filled)
  const span = spanOfMask(filled)
  const channels = eachChannel(all.channels, (plane, channel) => partOf(plane, box, all.ground[channel]))
  const subject = { marked, channels, ground: all.ground, source: all.source }

  const thickness = widthsOf(marked).mean / span
  const cover = countOf(marked) / countOf(filled)
  const leastCover = all.source === 'photo' ? 0.85 : thickness > 0.11 ? 0.4 : 0.7
  const isSolid = thickness > 0.04 && cover > leastCover && !isScribbled(subject)
  const drawing = isSolid ? solidOf(subject, span, stepPx) : outlinedOf(subject, filled, span)
  const body = tidied(drawing.body, 2 * SPECK * span)
  const ink = keptBlobs(
    tidied(drawing.ink, SPECK * span),
    (blob) => spanOf(blob) > 4 * SPECK * span || shareIn(blob, body) > 0,
  )
  // All the ink of a solid figure may be its eyes, which are not lines to be thinned.
  const linePx = Math.min(widthsOf(ink).thin, isSolid ? WIDEST_LINE_ON_SOLID * span : Infinity)
  return { body, ink, linePx, box }
}

/** Without specks or pinholes. */
function tidied(mask: Plane, speck: number): Plane {
  const withoutSpecks = (each: Plane): Plane => keptBlobs(each, (blob) => blob.area > 0.6 * speck ** 2)
  return inverted(withoutSpecks(inverted(withoutSpecks(mask))))
}

/** Whether most of the colour is uneven, as a crayon's is, and a printer's is not. */
function isScribbled({ channels, marked }: Marks): boolean {
  const light = lightPlaneOf(channels)
  const smooth = blurred(light, 2).values
  const roughness = planeLike(light, (at) => Math.abs(light.values[at] - smooth[at]))
  return quantileOf(roughness, eroded(marked, 3), 0.5) > 3
}

function solidOf(marks: Marks, span: number, stepPx: number): Masks {
  const { marked, source } = marks
  const silhouette = { body: marked, ink: blankLike(marked) }
  const core = eroded(marked, 1 + 2 * stepPx)
  if (countOf(except(core, blackIn(marks))) <= 0.02 * countOf(core)) return silhouette
  const ink = linesOfClipArt(marks, marked, span, stepPx)
  if (countOf(both(ink, core)) < 0.002 * countOf(core)) return silhouette
  if (source === 'cut-out') return { body: marked, ink }
  // What has the background's colour may be the white of an eye.
  const body = withoutHoles(marked)
  return { body, ink: countOf(body) === countOf(marked) ? ink : linesOfClipArt(marks, body, span, stepPx) }
}

function outlinedOf(marks: Marks, filled: Plane, span: number): Masks {
  const ink = linesOfDrawing(marks, span)
  const room = countOf(eroded(filled, 0.02 * span))
  if (room < 0.003 * span ** 2)
    throw new InputError('The lines in the picture enclose nothing, so there is no room for a maze.')
  if (room < 0.06 * span ** 2) return { body: evened(widened(filled, STICK_PADDING * span), 0.025 * span), ink }
  if (countOf(ink) > 0.99 * countOf(marks.marked)) return { body: filled, ink }
  // Colour that strays over the outline is no part of the shape.
  const outlined = enclosedBy(ink, span)
  const coloured = except(closed(filled, (SCRIBBLE_GAP * span) / 2), outlined)
  const beyond = widened(withoutNarrows(coloured, (WIDEST_SPILL * span) / 2), 0.01 * span)
  return { body: either(outlined, evened(both(either(coloured, outlined), beyond), 0.015 * span)), ink }
}
