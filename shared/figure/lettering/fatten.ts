import { areaOfRing, boxOf, grown, partsOf, scaled, simplified, type Region } from '../region'
import { EM } from './pieces'

/** Outward, on every side. A letter swells a step at a time, or a mouth could close and fill unnoticed. */
const STEP = 0.007 * EM
const MOST_STEPS = 6
/** Counters and the mouths of letters stay this wide. */
const LEAST_GAP = 0.03 * EM
const COARSE = 0.1

const holesIn = (region: Region): number => region.filter((ring) => areaOfRing(ring) < 0).length

/** Makes room for corridors in a letter's strokes, but closes no gap and fills no counter. */
export function fattened(letter: Region): Region {
  const parts = partsOf(letter)
  const { top } = boxOf(parts[0])
  // Dots and accents move up out of the way, so that they do not keep their letter thin.
  const { marks = [], base = [] } = Object.groupBy(parts, (part) => (boxOf(part).bottom < top ? 'marks' : 'base'))
  return [...swollenInPlace(base.flat()), ...scaled(swollenInPlace(marks.flat()), 1, 0, -2 * MOST_STEPS * STEP)]
}

function swollenInPlace(letter: Region): Region {
  const rough = simplified(letter, COARSE)
  const keepsItsGaps = (steps: number): boolean => {
    const swollen = grown(rough, steps * STEP + LEAST_GAP / 2, COARSE)
    return swollen.length === letter.length && holesIn(swollen) === holesIn(letter)
  }
  let steps = 0
  while (steps < MOST_STEPS && keepsItsGaps(steps + 1)) steps++
  return steps > 0 ? grown(letter, steps * STEP, COARSE / 4) : letter
}
