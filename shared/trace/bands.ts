import { INK, type Tones } from '../image/tones'
import type { Bounds } from './bounds'

/*
 *   ██      ██      ██     Along one axis, ink begins at a `rise` and stops at a `fall`. In a maze these heap up on the
 *   ██████████      ██     grid's lines, and the lines cut the axis into bands: each a block, or a wall and a room in turn.
 *     f     r f     r
 */
export interface Edges {
  /** By position from the box's edge, which itself counts for nothing. */
  rises: Int32Array
  falls: Int32Array
}

export function edgesOf({ width, tones }: Tones, { left, top, right, bottom }: Bounds): [across: Edges, down: Edges] {
  const [across, down] = [right - left, bottom - top].map((length) => ({
    rises: new Int32Array(length),
    falls: new Int32Array(length),
  }))
  for (let y = 0; y < bottom - top; y++) {
    for (let x = 0, at = (top + y) * width + left; x < right - left; x++, at++) {
      const ink = Number(tones[at] === INK)
      const before = x > 0 ? Number(tones[at - 1] === INK) : ink
      const above = y > 0 ? Number(tones[at - width] === INK) : ink
      across.rises[x] += ink & ~before
      across.falls[x] += before & ~ink
      down.rises[y] += ink & ~above
      down.falls[y] += above & ~ink
    }
  }
  return [across, down]
}

/** How edges are told from noise. */
export interface Sieve {
  /** The least height of a peak, as a share of a typical one. */
  least: number
  /** Peaks this close are one. */
  reach: number
}

/** Null where the edges are smeared instead of heaped, as those of slanting or curved walls are. */
function peaksOf(counts: Int32Array, { least, reach }: Sieve): number[] | null {
  const sorted = counts.toSorted()
  let rest = sorted.reduce((sum, count) => sum + count, 0) / 2
  const typical = sorted.find((count) => (rest -= count) <= 0) ?? 0
  const peaks: number[] = []
  let [first, last, weight, moment] = [0, -Infinity, 0, 0]
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] === 0 || counts[at] < least * typical) continue
    if (at - last > reach) [first, weight, moment] = [at, 0, 0]
    else peaks.pop()
    if (at - first > reach + 2) return null
    last = at
    weight += counts[at]
    moment += counts[at] * at
    peaks.push(moment / weight)
  }
  return peaks
}

export interface Bands {
  /** Where each band begins, and the last ends. */
  lines: number[]
  /** The usual widths of the even and the odd bands. */
  wall: number
  room: number
  /** The share of the lines that were seen, and not put in by measure. */
  seen: number
  isFramed?: boolean
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length
const least = (values: number[]): number => values.reduce((best, value) => Math.min(best, value), Infinity)
/** The narrowest, allowing for rounding to pixels. */
const unitOf = (widths: number[], narrowest = least(widths)): number =>
  mean(widths.filter((width) => width <= 1.25 * narrowest + 1))

/** Walls and rooms in turn, from one border to the other. A line with no wall on it is put in by measure, or by `size`. */
export function latticeBands({ rises, falls }: Edges, sieve: Sieve, size?: number): Bands | null {
  const [allStarts, allEnds] = [peaksOf(falls, sieve), peaksOf(rises, sieve)]
  if (!allStarts?.length || !allEnds?.length) return null
  // Where walls only begin or only stop on a line, and none runs along it, it has one edge of the two.
  const edges = [
    ...allStarts.map((at) => ({ at, isStart: true })),
    ...allEnds.map((at) => ({ at, isStart: false })),
  ].sort((a, b) => a.at - b.at)
  const starts = edges.filter(({ isStart }, index) => isStart && !edges[index - 1]?.isStart).map(({ at }) => at)
  const ends = edges.filter(({ isStart }, index) => !isStart && edges[index + 1]?.isStart !== false).map(({ at }) => at)
  if (starts.length !== ends.length || starts.length + ends.length < 0.8 * edges.length) return null
  const rooms = starts.map((start, at) => ends[at] - start)
  const walls = starts.slice(1).map((start, at) => start - ends[at])
  if (least(rooms) <= 0 || least(walls) <= 0) return null
  const wall = walls.length > 0 ? mean(walls) : starts[0]
  if (walls.some((width) => Math.abs(width - wall) > Math.max(1.2, 0.25 * wall))) return null
  // A thick border takes some width from the rooms beside it.
  const room = size ?? unitOf(rooms.length > 4 ? rooms.slice(1, -1) : rooms)
  const pitch = room + wall
  const lines = [0]
  for (const [at, width] of rooms.entries()) {
    const count = Math.max(1, Math.round((width + wall) / pitch))
    const slack = at === 0 || at === rooms.length - 1 ? 0.25 : 0.15
    if (Math.abs(width + wall - count * pitch) > Math.max(1.2, slack * pitch)) return null
    const step = (width + wall) / count
    for (let part = 0; part < count; part++) lines.push(starts[at] + part * step, starts[at] + (part + 1) * step - wall)
  }
  return { lines: [...lines, rises.length], wall, room, seen: rooms.length / (lines.length >> 1) }
}

/** Bands of one width: the widest that explains every edge, unless `size` asks for another. */
export function evenBands({ rises, falls }: Edges, sieve: Sieve, size?: number): Bands | null {
  const { length } = rises
  const inner = peaksOf(
    rises.map((count, at) => count + falls[at]),
    sieve,
  )?.filter((at) => at > sieve.reach && at < length - sieve.reach)
  if (!inner) return null
  const peaks = [0, ...inner, length]
  const gaps = peaks.slice(1).map((peak, at) => peak - peaks[at])
  const unit = unitOf(gaps)
  for (const guess of size ? [size] : [unit, unit / 2, unit / 3]) {
    const counts = gaps.map((gap) => Math.max(1, Math.round(gap / guess)))
    const pitch = length / counts.reduce((sum, count) => sum + count)
    // Any edges at all fit a fine enough grid.
    if (pitch < 8 && (guess < unit || gaps.length * pitch < 0.4 * length)) return null
    if (gaps.some((gap, at) => Math.abs(gap - counts[at] * pitch) > Math.max(pitch < 4 ? 0.99 : 1.3, 0.2 * pitch)))
      continue
    const lines = gaps.flatMap((gap, at) =>
      Array.from({ length: counts[at] }, (_, part) => peaks[at] + (part * gap) / counts[at]),
    )
    return { lines: [...lines, length], wall: pitch, room: pitch, seen: gaps.length / lines.length }
  }
  return null
}

/** Even bands inside a thin frame, which becomes the first band and the last. */
export function framedBands({ rises, falls }: Edges, sieve: Sieve, size?: number): Bands | null {
  const { length } = rises
  const frame = Math.min(falls.findIndex(Boolean), length - rises.findLastIndex(Boolean))
  if (frame < 1 || sieve.reach > 1) return null
  const inside = (counts: Int32Array): Int32Array =>
    counts.map((count, at) => (at <= frame + 1 || at >= length - frame - 1 ? 0 : count))
  const bands = evenBands({ rises: inside(rises), falls: inside(falls) }, sieve, size)
  if (!bands || frame > bands.room / 3) return null
  return { ...bands, lines: [0, frame, ...bands.lines.slice(1, -1), length - frame, length], isFramed: true }
}

/** A band a pixel, if the ink changes so often that it can be nothing coarser. */
export function pixelBands({ rises, falls }: Edges, breadth: number): Bands | null {
  const { length } = rises
  const edges = rises.reduce((sum, count, at) => sum + count + falls[at], 0)
  if (length > 64 && edges < (length * breadth) / 5) return null
  return { lines: Array.from({ length: length + 1 }, (_, at) => at), wall: 1, room: 1, seen: 0 }
}
