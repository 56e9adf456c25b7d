import { InputError } from '../../base/input-error'
import { keptBlobs, withoutHoles } from '../../image/blobs'
import { eroded, evened, widened, withoutNarrows } from '../../image/filters'
import { blankLike, both, boxOfMask, countOf, either, except, inverted, spanOf, type Plane } from '../../image/plane'
import { enclosedBy } from './enclosed'
import { withoutFrames } from './frame'
import { blackIn, linesOfClipArt, linesOfDrawing, widthsOf } from './ink'
import type { Marks } from './marks'
import { subjectOf } from './subject'

/** A figure as masks. */
export interface Drawing {
  body: Plane
  ink: Plane
}

/** These are shares of the figure's span. */
const SPECK = 0.012
const WIDEST_SPILL = 0.05
const STICK_PADDING = 0.08

const spanOfMask = (mask: Plane): number => spanOf(boxOfMask(mask))

/** Decides which marks are the figure, and whether they are its lines or its whole shape. */
export function drawingOf(all: Marks, stepPx: number): Drawing {
  const side = spanOfMask(all.page)
  const marks = keptBlobs(all.marked, (blob) => spanOf(blob) > 0.008 * side)
  if (countOf(marks) === 0)
    throw new InputError('The picture has no figure: nothing in it stands out from its background.')
  const unframed = withoutFrames(marks, all.page)
  const filled = subjectOf(enclosedBy(unframed, spanOfMask(unframed)))
  const marked = both(unframed, filled)
  const span = spanOfMask(filled)
  const subject = { ...all, marked }

  const thickness = widthsOf(marked).mean / span
  const cover = countOf(marked) / countOf(filled)
  const isSolid = (thickness > 0.11 && cover > 0.4) || (thickness > 0.04 && cover > 0.7)
  const { body, ink } = isSolid ? solidOf(subject, span, stepPx) : outlinedOf(subject, filled, span)
  return { body: tidied(body, 2 * SPECK * span), ink: tidied(ink, SPECK * span) }
}

/** Without specks or pinholes. */
function tidied(mask: Plane, speck: number): Plane {
  const withoutSpecks = (each: Plane): Plane => keptBlobs(each, (blob) => blob.area > 0.6 * speck ** 2)
  return inverted(withoutSpecks(inverted(withoutSpecks(mask))))
}

function solidOf(marks: Marks, span: number, stepPx: number): Drawing {
  const { marked, source } = marks
  const silhouette = { body: marked, ink: blankLike(marked) }
  const core = eroded(marked, 1 + 2 * stepPx)
  if (countOf(except(core, blackIn(marks))) < 0.02 * countOf(core)) return silhouette
  const linesIn = (body: Plane): Plane =>
    source === 'photo' ? linesOfDrawing(marks, span) : linesOfClipArt(marks, body, span, stepPx)
  const ink = linesIn(marked)
  if (countOf(both(ink, core)) < 0.002 * countOf(core)) return silhouette
  if (source === 'cut-out') return { body: marked, ink }
  // What has the background's colour may be the white of an eye.
  const body = withoutHoles(marked)
  return { body, ink: source === 'photo' || countOf(body) === countOf(marked) ? ink : linesIn(body) }
}

function outlinedOf(marks: Marks, filled: Plane, span: number): Drawing {
  const ink = linesOfDrawing(marks, span)
  const room = countOf(eroded(filled, 0.02 * span))
  if (room < 0.003 * span ** 2)
    throw new InputError('The lines in the picture enclose nothing, so there is no room for a maze.')
  if (room < 0.06 * span ** 2) return { body: evened(widened(filled, STICK_PADDING * span), 0.025 * span), ink }
  if (countOf(ink) > 0.85 * countOf(marks.marked)) return { body: filled, ink }
  // Colour that strays over the outline is no part of the shape.
  const outlined = enclosedBy(ink, span)
  const beyond = withoutNarrows(except(filled, outlined), (WIDEST_SPILL * span) / 2)
  return { body: either(outlined, evened(both(filled, widened(beyond, 0.01 * span)), 0.015 * span)), ink }
}
