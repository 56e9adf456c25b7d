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
  type Ring,
} from '../../figure/region'
import type { Point } from '../../maze/geometry'
import { reversed } from '../../maze/mesh'
import { boxOf, isInRing } from '../../maze/rings'
import { lengthOf } from './segments'

/** A figure at the maze's own scale, where a corridor is 1 wide. */
export interface Ground {
  /** With all that it encloses. */
  silhouette: Region
  ink: Region
  /** What the ink leaves of the body for the maze. */
  floor: Region
  /** Its only line is its rim. */
  isPlain: boolean
  /** Without the lines round clearings where no room came to be. */
  inkAround(middles: Point[]): Region
}

/** A rim grows with the figure, so that on a page it keeps about one weight, and is always over twice as heavy as a wall. */
export const rimWidth = (bodyArea: number): number => Math.min(0.48, Math.max(0.27, 0.015 * Math.sqrt(bodyArea)))

const LINE_SHARE_OF_RIM = 0.85
/** Lines that were thinned by more would break where they taper. */
const MOST_THINNING = 0.55
/** The white keeps half of this from all ink, so that a line which tapers to nothing still parts it on paper. */
const THINNEST = 0.1
/** Black that covers more of the body than this is a fill, not a patch or a mouth. */
const MOST_BLACK = 0.13
const MOSTLY_BLACK = 0.45
/** White lines on black that are no wider than this many lines turn black when it is hollowed. */
const MOST_STREAK = 1.8
/** The clear floor round an eye, and the line that keeps the maze out of it. */
const CLEARING = 0.38
const CLEARING_LINE = 0.11
const SMOOTHING = 0.22
/** More than these in one part are spots or fur, which the maze can touch. */
const MOST_FEATURES = 5
/** A small head that is mostly eyes and mouth is left without a maze. */
const LEAST_FLOOR_OF_A_FACE = 0.62
/** So is a part with a pupil in it that is less than this of the body. */
const MOST_EYE = 0.06
/** And so is a round one. */
const MOST_WHEEL = 0.08
const LEAST_SPECK = 0.04

export function groundOf(figure: Pick<Figure, 'body' | 'ink' | 'lineWidth'>): Ground {
  const area = areaOf(figure.body)
  const rim = rimWidth(area)
  const { lineWidth } = figure
  const growth =
    figure.ink.length > 0 ? Math.max(LINE_SHARE_OF_RIM * rim - THINNEST - lineWidth, -MOST_THINNING * lineWidth) / 2 : 0
  const body = growth < 0 ? grown(figure.body, growth) : figure.body
  const lines = hollowed(growth === 0 ? figure.ink : grown(figure.ink, growth), figure, rim)
  const whites = partsOf(grown(without(grown(body, THINNEST / 2 - rim), lines), -THINNEST / 2)).filter(
    (white) => areaOf(white) > LEAST_SPECK,
  )
  const faces = whites.map((white, rank) => {
    const isWheel = roundnessOf(white[0]) > 0.85 && areaOf(white) < Math.min(MOST_WHEEL * area, areaOf(whites[0]) / 3)
    if (isWheel) return { white, floor: [], mazed: white }
    const clearings = clearingsIn(white, body, Math.sqrt(area))
    if (clearings.length === 0) return { white, floor: white, mazed: white }
    const floor = without(white, clearings)
    const isCrowded = rank > 0 && areaOf(floor) < Math.max(LEAST_FLOOR_OF_A_FACE * areaOf(white), MOST_EYE * area)
    return {
      white,
      floor: isCrowded ? [] : floor,
      mazed: [...floor, ...within(grown(clearings, -CLEARING_LINE), white)],
    }
  })
  const whole = united(body, lines)
  const inkBut = (hasMaze: (floor: Region) => boolean): Region =>
    without(
      whole,
      faces.flatMap(({ white, floor, mazed }) => (hasMaze(floor) ? mazed : white)),
    )
  return {
    silhouette: withoutHoles(whole),
    isPlain: figure.ink.length === 0,
    floor: faces.flatMap(({ floor }) => floor),
    ink: inkBut(({ length }) => length > 0),
    inkAround: (middles) =>
      inkBut((floor) => middles.some(({ x, y }) => floor.filter((ring) => isInRing(ring, x, y)).length % 2)),
  }
}

/** Roughly what `groundOf` will leave of a figure, at any scale. */
export function roughFloor(figure: Figure): Region {
  if (figure.ink.length === 0) return figure.body
  const whites = partsOf(without(figure.body, hollowed(figure.ink, figure, figure.lineWidth)))
  return whites.filter((white) => areaOf(white) > 0.1 * areaOf(whites[0])).flat()
}

/** A black apple becomes the outline of one. A drawing with enough white keeps its black. */
function hollowed(ink: Region, figure: Pick<Figure, 'body' | 'ink' | 'lineWidth'>, line: number): Region {
  const area = areaOf(figure.body)
  if (areaOf(figure.ink) < MOSTLY_BLACK * area) return ink
  const streaks = ink
    .filter((ring) => areaOfRing(ring) < 0)
    .map(reversed)
    .filter((ring) => 2 * areaOfRing(ring) < MOST_STREAK * figure.lineWidth * lengthOf([ring]))
  const blacks = partsOf(grown(united(ink, streaks), -line))
  const largest = areaOf(blacks[0] ?? [])
  // Of two ears, it would be odd to hollow one.
  const cores = largest > MOST_BLACK * area ? blacks.filter((part) => areaOf(part) > largest / 2) : []
  const hollows = grown(grown(cores.flat(), -line / 2), line / 2)
  return united(without(ink, hollows), within(streaks, hollows))
}

/** The clear floor round the small things that lie loose in one white part of a drawing. */
function clearingsIn([outer, ...holes]: Region, body: Region, bodySide: number): Region {
  const background = body.filter((ring) => areaOfRing(ring) < 0)
  const loose = holes.map(reversed).filter((island) => {
    const { left, top, right, bottom } = boxOf([island])
    const [long, short] = [Math.max(right - left, bottom - top), Math.min(right - left, bottom - top)]
    const isSmall = long < 0.5 * bodySide && (short < 0.2 * bodySide || areaOfRing(island) < 0.02 * bodySide ** 2)
    return isSmall && !background.some(([x, y]) => isInRing(island, x, y))
  })
  const dots = loose.filter((island) => roundnessOf(island) > 0.58)
  if (dots.length === 0 || dots.length > MOST_FEATURES) return []
  const features = loose.length > MOST_FEATURES ? dots : loose
  // The line is added last, so that it has its width even where two clearings barely meet.
  const clear = withoutHoles(grown(grown(grown(features, CLEARING + SMOOTHING), -SMOOTHING), CLEARING_LINE))
  return within(clear, grown([outer], CLEARING_LINE + 0.02))
}

/** 1 for a circle, 0.6 for a triangle, and near 0 for a dash. */
const roundnessOf = (ring: Ring): number => (4 * Math.PI * areaOfRing(ring)) / lengthOf([ring]) ** 2
