import { blankLike, inverted, maskLike, ON, type Plane } from './plane'

/** Runs a filter down the columns, and then along the rows. */
const bothWays = (plane: Plane, down: (plane: Plane) => Plane): Plane => transposed(down(transposed(down(plane))))

function transposed({ width, height, values }: Plane): Plane {
  const turned = new Uint8Array(values.length)
  for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) turned[x * height + y] = values[at++]
  return { width: height, height: width, values: turned }
}

/** The mean of the square round each pixel. */
export function blurred(plane: Plane, radius: number): Plane {
  const reach = Math.round(radius)
  return reach < 1 ? plane : bothWays(plane, (each) => blurredDown(each, reach))
}

function blurredDown(plane: Plane, reach: number): Plane {
  const { width, height, values } = plane
  const result = blankLike(plane)
  const means = result.values
  const sums = new Int32Array(width)
  const rowAt = (y: number): number => width * Math.max(0, Math.min(height - 1, y))
  const share = 1 / (2 * reach + 1)
  for (let y = -reach - 1; y < reach; y++) for (let x = 0, row = rowAt(y); x < width; x++) sums[x] += values[row + x]
  for (let y = 0, at = 0; y < height; y++) {
    const [entering, leaving] = [rowAt(y + reach), rowAt(y - reach - 1)]
    for (let x = 0; x < width; x++) means[at++] = (sums[x] += values[entering + x] - values[leaving + x]) * share + 0.5
  }
  return result
}

/** A mask without the bumps and dents of its edge. */
export function evened(mask: Plane, radius: number): Plane {
  const { values } = blurred(blurred(mask, radius), radius / 2)
  return maskLike(mask, (at) => values[at] > 0.47 * ON)
}

/** The highest value in the square round each pixel, so that a mask grows. */
export function dilated(plane: Plane, radius: number): Plane {
  const reach = Math.round(radius)
  return reach < 1 ? plane : bothWays(plane, (each) => dilatedDown(each, reach))
}

/** Each round may treble the window. */
function dilatedDown(plane: Plane, reach: number): Plane {
  const { width, height } = plane
  let { values } = plane
  for (let done = 0; done < reach;) {
    const step = Math.min(2 * done + 1, reach - done)
    const next = new Uint8Array(values.length)
    for (let y = 0, at = 0; y < height; y++) {
      const above = width * Math.max(0, y - step)
      const below = width * Math.min(height - 1, y + step)
      for (let x = 0; x < width; x++, at++) next[at] = Math.max(values[above + x], values[at], values[below + x])
    }
    values = next
    done += step
  }
  return { width, height, values }
}

export const eroded = (plane: Plane, radius: number): Plane => inverted(dilated(inverted(plane), radius))

/** Without the low parts that are narrower than twice `radius`. */
export const closed = (plane: Plane, radius: number): Plane => eroded(dilated(plane, radius), radius)

/** Distances count this much to a pixel, and 7 to its diagonal. */
export const DISTANCE_STEP = 5
const DIAGONAL_STEP = 7
const FAR = 30_000

/** From each pixel to the nearest one of a mask. */
export function distancesTo({ width, height, values }: Plane): Int32Array {
  const distances = new Int32Array(values.length)
  for (let at = 0; at < values.length; at++) distances[at] = values[at] ? 0 : FAR
  for (const way of [1, -1]) {
    for (let y = 0, at = way > 0 ? 0 : values.length - 1; y < height; y++) {
      for (let x = 0; x < width; x++, at += way) {
        let least = distances[at]
        if (least === 0) continue
        if (x > 0) least = Math.min(least, distances[at - way] + DISTANCE_STEP)
        if (y > 0) {
          const behind = at - way * width
          least = Math.min(least, distances[behind] + DISTANCE_STEP)
          if (x > 0) least = Math.min(least, distances[behind - way] + DIAGONAL_STEP)
          if (x < width - 1) least = Math.min(least, distances[behind + way] + DIAGONAL_STEP)
        }
        distances[at] = least
      }
    }
  }
  return distances
}

/** Grows a mask as a round pen would. */
export function widened(mask: Plane, radius: number): Plane {
  const distances = distancesTo(mask)
  return maskLike(mask, (at) => distances[at] <= radius * DISTANCE_STEP)
}

/** Without the parts of a mask that a round pen does not fit in. */
export const withoutNarrows = (mask: Plane, radius: number): Plane =>
  widened(inverted(widened(inverted(mask), radius)), radius)
