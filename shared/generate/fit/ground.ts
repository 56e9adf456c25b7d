import type { Figure } from '../../figure/figure'
import {
  areaOf,
  areaOfRing,
  grown,
  partsOf,
  united,
  within,
  without,
  withoutHoles,
  type Region,
} from '../../figure/region'
import { reversed } from '../../maze/mesh'
import { boxOf, isInRing } from '../../maze/rings'

/** A figure at the maze's own scale, where a corridor is 1 wide. */
export interface Ground {
  body: Region
  ink: Region
  /** What the ink leaves of the body for the maze. */
  floor: Region
}

/** A rim grows with the figure, so that on a page it keeps about one weight, and is always over twice as heavy as a wall. */
export const rimWidth = (bodyArea: number): number => Math.min(0.48, Math.max(0.27, 0.015 * Math.sqrt(bodyArea)))

const LINE_SHARE_OF_RIM = 0.85
/** Lines that were thinned by more would break where they taper. */
const MOST_THINNING = 0.55
/** Black that covers more of the body than this is a fill, not a patch or a mouth. */
const MOST_BLACK = 0.13
/** The clear floor round an eye, and the line that keeps the maze out of it. */
const CLEARING = 0.42
const CLEARING_LINE = 0.11
const SMOOTHING = 0.75
const LEAST_SPECK = 0.04

export function groundOf(figure: Pick<Figure, 'body' | 'ink' | 'lineWidth'>): Ground {
  const area = areaOf(figure.body)
  const rim = rimWidth(area)
  const { lineWidth } = figure
  const growth =
    figure.ink.length > 0 ? Math.max(LINE_SHARE_OF_RIM * rim - lineWidth, -MOST_THINNING * lineWidth) / 2 : 0
  const body = growth < 0 ? grown(figure.body, growth) : figure.body
  const lines = hollowed(growth === 0 ? figure.ink : grown(figure.ink, growth), rim, area)
  const faces = partsOf(without(grown(body, -rim), lines)).filter((face) => areaOf(face) > LEAST_SPECK)
  const clearings = faces.flatMap((face) => clearingsIn(face, body, Math.sqrt(area)))
  const floor = without(faces.flat(), clearings)
  const white = [...floor, ...within(grown(clearings, -CLEARING_LINE), faces.flat())]
  return { body, floor, ink: without(united(body, lines), white) }
}

/** A black apple becomes the outline of one. */
function hollowed(ink: Region, rim: number, bodyArea: number): Region {
  const hollows = partsOf(grown(ink, -rim)).filter((part) => areaOf(part) > MOST_BLACK * bodyArea)
  return hollows.length > 0 ? without(ink, grown(grown(hollows.flat(), -rim / 2), rim / 2)) : ink
}

/** The clear floor round the small things that lie loose in one white part of a drawing. */
function clearingsIn([outer, ...holes]: Region, body: Region, bodySide: number): Region {
  const background = body.filter((ring) => areaOfRing(ring) < 0)
  const islands = holes
    .filter((hole) => !background.some(([x, y]) => isInRing(hole, x, y)))
    .filter((hole) => {
      const { left, top, right, bottom } = boxOf([hole])
      const [long, short] = [Math.max(right - left, bottom - top), Math.min(right - left, bottom - top)]
      return long < 0.5 * bodySide && (short < 0.2 * bodySide || -areaOfRing(hole) < 0.02 * bodySide ** 2)
    })
    .map(reversed)
  if (islands.length === 0) return []
  // Eyes and a mouth that lie close share one smooth clearing.
  const clear = withoutHoles(grown(grown(islands, CLEARING + CLEARING_LINE + SMOOTHING), -SMOOTHING))
  return within(clear, grown([outer], CLEARING_LINE + 0.02))
}
