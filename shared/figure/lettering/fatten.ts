import { areaOfRing, boxOf, grown, partsOf, scaled, type Region } from '../region'
import { EM } from './pieces'

/** Outward, on every side. The first that a letter has room for is used. */
const FATTENINGS = [0.042, 0.035, 0.028, 0.02, 0.01].map((share) => share * EM)
/** Counters and the mouths of letters stay this wide. */
const LEAST_GAP = 0.04 * EM
const COARSE = 0.1

const holesIn = (region: Region): number => region.filter((ring) => areaOfRing(ring) < 0).length

/** Makes room for corridors in a letter's strokes, but closes no gap and fills no counter. */
export function fattened(letter: Region): Region {
  const parts = partsOf(letter)
  const { top } = boxOf(parts[0])
  // Dots and accents move up out of the way, so that they do not keep their letter thin.
  const { marks = [], base = [] } = Object.groupBy(parts, (part) => (boxOf(part).bottom < top ? 'marks' : 'base'))
  return [...swollenInPlace(base.flat()), ...scaled(swollenInPlace(marks.flat()), 1, 0, -2 * FATTENINGS[0])]
}

function swollenInPlace(letter: Region): Region {
  const by = FATTENINGS.find((by) => {
    const swollen = grown(letter, by + LEAST_GAP / 2, COARSE)
    return swollen.length === letter.length && holesIn(swollen) === holesIn(letter)
  })
  return by ? grown(letter, by, COARSE / 4) : letter
}
