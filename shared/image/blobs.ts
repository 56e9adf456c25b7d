import { DisjointSets } from '../base/disjoint-sets'
import type { Box } from '../maze/geometry'
import { blankLike, inverted, ON, type Plane } from './plane'

/** Pixels of a mask that touch, if only at a corner. */
export interface Blob extends Box {
  area: number
  /** The index of each run's first pixel, and the one after its last. */
  runs: [from: number, to: number][]
}

/** The largest first. */
export function blobsOf({ width, height, values }: Plane): Blob[] {
  const runs: Blob['runs'] = []
  for (let y = 0; y < height; y++) {
    for (let at = y * width, end = at + width; at < end; at++) {
      const from = at
      while (at < end && values[at]) at++
      if (at > from) runs.push([from, at])
    }
  }
  const rowOf = (run: number): number => Math.floor(runs[run][0] / width)
  const sets = new DisjointSets(runs.length)
  for (let run = 0, first = 0; run < runs.length; run++) {
    while (runs[first][1] + width < runs[run][0]) first++
    for (let above = first; above < run && runs[above][0] + width <= runs[run][1]; above++)
      if (rowOf(above) === rowOf(run) - 1) sets.join(above, run)
  }
  const blobs = new Map<number, Blob>()
  runs.forEach(([from, to], run) => {
    const y = rowOf(run)
    const blob = blobs.getOrInsert(sets.find(run), { left: width, top: y, right: 0, bottom: 0, area: 0, runs: [] })
    blob.left = Math.min(blob.left, from - y * width)
    blob.right = Math.max(blob.right, to - y * width)
    blob.bottom = y + 1
    blob.area += to - from
    blob.runs.push(runs[run])
  })
  return [...blobs.values()].sort((a, b) => b.area - a.area)
}

export function maskOfBlobs(like: Plane, blobs: Blob[]): Plane {
  const mask = blankLike(like)
  for (const { runs } of blobs) for (const [from, to] of runs) mask.values.fill(ON, from, to)
  return mask
}

export const keptBlobs = (mask: Plane, isKept: (blob: Blob) => boolean): Plane =>
  maskOfBlobs(mask, blobsOf(mask).filter(isKept))

/** A mask, and all that it surrounds. */
export const withoutHoles = (mask: Plane): Plane =>
  inverted(
    keptBlobs(
      inverted(mask),
      ({ left, top, right, bottom }) => left === 0 || top === 0 || right === mask.width || bottom === mask.height,
    ),
  )

/** How much of a blob lies in a mask. */
export function shareIn({ runs, area }: Blob, { values }: Plane): number {
  let count = 0
  for (const [from, to] of runs) for (let at = from; at < to; at++) count += values[at] & 1
  return count / area
}
