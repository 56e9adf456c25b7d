import { contours } from 'd3-contour'
import { areaOfRing, simplified, type Region, type Ring } from './region'

/** How much of each pixel is covered, row by row. */
export interface Coverage {
  width: number
  height: number
  values: ArrayLike<number>
}

const EASING_ROUNDS = 40
const TOLERANCE_PX = 0.07

/**
 * The smooth outline, in pixels, of all that is covered to `level` or more. `stepPx` is the height of the steps to be
 * eased away, which is more than 1 in a picture that was enlarged.
 */
export function regionOfPixels({ width, height, values }: Coverage, level = 127.5, stepPx = 1): Region {
  const { coordinates } = contours()
    .size([width, height])
    .contour(values as number[], level)
  const rings = coordinates.flatMap((polygon) =>
    polygon.map((points, index) => {
      const ring = points.slice(1).flat()
      const isHole = index > 0
      return areaOfRing(ring) < 0 === isHole ? ring : points.slice(1).reverse().flat()
    }),
  )
  return simplified(
    rings.map((ring) => eased(ring, stepPx)),
    TOLERANCE_PX * Math.sqrt(stepPx),
  )
}

/** Pulls a ring taut, but no point by more than half a step. So a staircase becomes a slope, and a corner stays one. */
function eased(fine: Ring, stepPx: number): Ring {
  const stride = fine.length > 40 * stepPx ? Math.ceil(stepPx / 2) : 1
  const ring = fine.filter((_, at) => (at >> 1) % stride === 0)
  const { length } = ring
  const slack = stepPx / 2
  // Many rounds would only shrink a small ring.
  const rounds = Math.min(EASING_ROUNDS, (length / 50) ** 2)
  let [from, to] = [Float64Array.from(ring), new Float64Array(length)]
  for (let round = 0; round < rounds; round++) {
    for (let at = 0; at < length; at += 2) {
      const before = (at || length) - 2
      const after = (at + 2) % length
      const across = (from[before] + from[at] + from[after]) / 3 - ring[at]
      const down = (from[before + 1] + from[at + 1] + from[after + 1]) / 3 - ring[at + 1]
      const share = slack / Math.max(slack, Math.sqrt(across * across + down * down))
      to[at] = ring[at] + across * share
      to[at + 1] = ring[at + 1] + down * share
    }
    ;[from, to] = [to, from]
  }
  return Array.from(from)
}
