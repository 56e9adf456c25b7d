import { blobsOf, keptBlobs, shareIn, type Blob } from '../../image/blobs'
import { both, boxOfMask, countOf, except, spanOf, type Plane } from '../../image/plane'
import { areaOfHull, hullOf, isFourSided, maskOfHull, pixelAt, pointsOn, type Hull } from './hull'
import type { MarkedPage } from './marks'

/** In shares of the page's side. */
const DEEPEST_FRAME = 0.11
const MARGIN = 0.05
const MOST_FRAMES = 3
/** With more, the frame is the edge of a scene, and stays. */
const MOST_LINES_TO_A_FRAME = 5

/** Takes away a frame with all that lies outside it, and the dark strips that a scanner or a table leaves at the edge. */
export function withoutFrames({ marked, page, source }: MarkedPage): Plane {
  const side = spanOf(boxOfMask(page))
  const outline = hullOf(blobsOf(page), page)
  const [middle, offEdge] = [MARGIN * side, 2].map((inset) => maskOfHull(outline, page, inset))
  const isSubstantial = (rest: Plane): boolean => blobsOf(rest).some((blob) => spanOf(blob) > 0.2 * side)
  let kept = marked
  for (let frames = 0; frames < MOST_FRAMES; frames++) {
    const blobs = blobsOf(kept)
    const widest = blobs.toSorted((a, b) => extentOf(b) - extentOf(a)).slice(0, 1)
    // A frame of dashes or stars is many blobs.
    const inside = [widest, blobs]
      .values()
      .map((frame) => insideOf(hullOf(frame, page), kept, page, side))
      .find((rest) => rest && isSubstantial(rest))
    if (!inside) break
    kept = inside
  }
  const isStrip = (blob: Blob): boolean => spanOf(blob) > 0.15 * side && shareIn(blob, middle) < 0.03
  const runsAlongEdge = (blob: Blob): boolean => (1 - shareIn(blob, offEdge)) * blob.area > 0.5 * side
  const rest = keptBlobs(kept, (blob) => !isStrip(blob) && !(source === 'photo' && runsAlongEdge(blob)))
  return isSubstantial(rest) ? rest : kept
}

const extentOf = ({ left, top, right, bottom }: Blob): number => (right - left) * (bottom - top)

/** The marks within a frame that runs along this hull, or null if none does. */
function insideOf(hull: Hull, marked: Plane, page: Plane, side: number): Plane | null {
  if (areaOfHull(hull) < 0.55 * countOf(page) || !isFourSided(hull)) return null
  const points = pointsOn(hull)
  const isHit = new Set<number>()
  for (let depth = 0; depth < DEEPEST_FRAME * side; depth++) {
    const inner = maskedPoints(depth)
    inner.forEach((point) => isHit.add(point))
    // Near a corner, the way in runs along the next side of the frame.
    const isClear = inner.length < 0.12 * points.length + 8 * depth
    if (isClear && isHit.size > 0.55 * points.length) return clearOf(depth)
  }
  return null

  function maskedPoints(depth: number): number[] {
    return [...points.keys()].filter((point) => marked.values[pixelAt(marked, points[point], depth + 0.5)])
  }

  function clearOf(depth: number): Plane | null {
    const [cut, further, within] = [0.008, 0.014, 0.04].map((inset) => maskOfHull(hull, page, depth + inset * side))
    // What is left of the frame lies close to the cut, and no figure does.
    const rest = keptBlobs(both(marked, cut), (blob) => shareIn(blob, within) > 0.2)
    return blobsOf(except(rest, further)).length > MOST_LINES_TO_A_FRAME ? null : rest
  }
}
