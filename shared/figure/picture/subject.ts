import { blobsOf, maskOfBlobs, shareIn, type Blob } from '../../image/blobs'
import { dilated } from '../../image/filters'
import { boxOfMask, spanOf, type Plane } from '../../image/plane'
import type { Box } from '../../maze/geometry'

/** Of the largest part's area. */
const MAIN_PART = 0.12
/** These are shares of the span of the main parts. */
const NEAR = 0.07
const LETTER_GAP = 0.03
const TALLEST_WORDS = 0.2

/** Of the separate things in a picture, the large ones and what lies close by them, but for words. */
export function subjectOf(filled: Plane): Plane {
  const parts = blobsOf(filled)
  const mainCount = parts.findLastIndex(({ area }) => area >= MAIN_PART * parts[0].area) + 1
  const main = maskOfBlobs(filled, parts.slice(0, mainCount))
  if (mainCount === parts.length) return main
  const box = boxOfMask(main)
  const span = spanOf(box)
  const near = dilated(main, NEAR * span)
  const small = parts.slice(mainCount)
  const words = rowsOf(small, LETTER_GAP * span)
    .filter((row) => isWriting(row, box))
    .flat()
  const isKept = (part: Blob): boolean =>
    spanOf(part) > 0.025 * span && !words.includes(part) && shareIn(part, near) > 0
  return maskOfBlobs(filled, [...parts.slice(0, mainCount), ...small.filter(isKept)])
}

/** Blobs that follow each other from left to right. */
function rowsOf(blobs: Blob[], gap: number): Blob[][] {
  const rows: Blob[][] = []
  for (const blob of blobs.toSorted((a, b) => a.left - b.left)) {
    const follows = ({ top, right, bottom }: Blob): boolean =>
      blob.left - right < Math.max(gap, bottom - top) && blob.top < bottom + gap / 2 && blob.bottom > top - gap / 2
    const row = rows.find((others) => others.slice(-3).some(follows))
    if (row) row.push(blob)
    else rows.push([blob])
  }
  return rows
}

/** Low and wide, and either many letters, or one scrawl that lies apart. */
function isWriting(row: Blob[], figure: Box): boolean {
  const [top, bottom] = [Math.min(...row.map(({ top }) => top)), Math.max(...row.map(({ bottom }) => bottom))]
  const width = Math.max(...row.map(({ right }) => right)) - row[0].left
  const middle = (top + bottom) / 2
  const isApart = middle < figure.top || middle > figure.bottom - 0.1 * spanOf(figure)
  return bottom - top < TALLEST_WORDS * spanOf(figure) && width > 1.8 * (bottom - top) && (row.length >= 3 || isApart)
}
