import { INK, type Tones } from '../image/tones'

/** In pixels; `right` and `bottom` are just outside. */
export interface Bounds {
  left: number
  top: number
  right: number
  bottom: number
}

/** A box, and how much ink each of its columns and rows has. */
export interface Region extends Bounds {
  byCol: Int32Array
  byRow: Int32Array
}

type Span = [from: number, to: number]

export function regionOf({ width, tones }: Tones, { left, top, right, bottom }: Bounds): Region {
  const byCol = new Int32Array(right - left)
  const byRow = new Int32Array(bottom - top)
  for (let y = 0; y < byRow.length; y++) {
    let sum = 0
    for (let x = 0, at = (top + y) * width + left; x < byCol.length; x++, at++) {
      const ink = Number(tones[at] === INK)
      byCol[x] += ink
      sum += ink
    }
    byRow[y] = sum
  }
  return { left, top, right, bottom, byCol, byRow }
}

export const inkIn = ({ byRow }: Region): number => byRow.reduce((sum, count) => sum + count, 0)

/** Narrows a region to the rows, then the columns, then again the rows, that `choose` picks. */
function narrow(tones: Tones, start: Region, choose: (counts: Int32Array) => Span): Region {
  let region = start
  for (const isRows of [true, false, true]) {
    const counts = isRows ? region.byRow : region.byCol
    const [from, to] = choose(counts)
    if (from >= to || to - from === counts.length) continue
    const { left, top } = region
    region = regionOf(
      tones,
      isRows ? { ...region, top: top + from, bottom: top + to } : { ...region, left: left + from, right: left + to },
    )
  }
  return region
}

const spanWhere = (counts: Int32Array, least: number): Span => [
  Math.max(
    0,
    counts.findIndex((count) => count >= least),
  ),
  counts.findLastIndex((count) => count >= least) + 1,
]

/** From the first long line to the last: a maze's border, without the arrows and labels that touch it. */
export const betweenLongLines = (tones: Tones, region: Region): Region =>
  narrow(tones, region, (counts) => spanWhere(counts, 0.45 * counts.reduce((most, count) => Math.max(most, count))))

/** Of the figures that blank space parts, the one with most ink. A hairline between tiles parts nothing. */
export const largestFigure = (tones: Tones, region: Region): Region =>
  narrow(tones, region, (counts) => {
    const widestSeam = Math.max(2, counts.length / 300)
    let best: Span = [0, 0]
    let [from, last, sum, most] = [0, -Infinity, 0, 0]
    counts.forEach((count, at) => {
      if (count === 0) return
      if (at - last - 1 > widestSeam) [from, sum] = [at, 0]
      last = at
      sum += count
      if (sum > most) [best, most] = [[from, at + 1], sum]
    })
    return best
  })

/** What a frame holds. */
export const insideFrame = (tones: Tones, region: Region): Region =>
  narrowOnce(tones, region, (counts) => {
    const isInner = (count: number): boolean => count < 0.9 * Math.max(counts[0], counts[1] ?? 0)
    return [
      counts.findIndex((count, at) => at > 0 && isInner(count)) + 1,
      counts.findLastIndex((count, at) => at < counts.length - 1 && isInner(count)),
    ]
  })

function narrowOnce(tones: Tones, region: Region, choose: (counts: Int32Array) => Span): Region {
  const [[left, right], [top, bottom]] = [choose(region.byCol), choose(region.byRow)]
  if (left >= right || top >= bottom) return region
  return regionOf(tones, {
    left: region.left + left,
    right: region.left + right,
    top: region.top + top,
    bottom: region.top + bottom,
  })
}
