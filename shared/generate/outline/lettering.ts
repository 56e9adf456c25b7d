import type { Silhouette } from './silhouette'

/** Strokes this many rooms wide leave space for forks, and still read as letters. */
const STROKE_ROOMS = 3.4
/** The thinnest strokes are left out of the reckoning, as they are the tips and corners of the others. */
const THIN_SHARE = 0.1
const LEAST_ROWS = 14
const MOST_ROWS = 90

/** How many rooms high text must be for its strokes to be at least three rooms wide. */
export function heightForText(silhouette: Silhouette): number {
  const height = (silhouette.height * STROKE_ROOMS) / strokeWidth(silhouette)
  return Math.min(MOST_ROWS, Math.max(LEAST_ROWS, Math.ceil(height)))
}

/** In pixels. The stroke at a pixel is the shorter of the runs of ink across and down through it. */
function strokeWidth({ width, height, pixels }: Silhouette): number {
  const strokes = new Int32Array(pixels.length).fill(width + height)
  const measureLine = (first: number, step: number, length: number): void => {
    for (let from = 0, to = 0; to <= length; to++) {
      if (to < length && pixels[first + to * step]) continue
      for (let at = from; at < to; at++) strokes[first + at * step] = Math.min(strokes[first + at * step], to - from)
      from = to + 1
    }
  }
  for (let y = 0; y < height; y++) measureLine(y * width, 1, width)
  for (let x = 0; x < width; x++) measureLine(x, width, height)
  const inked = strokes.filter((_, pixel) => pixels[pixel] !== 0).sort()
  return inked[Math.floor(inked.length * THIN_SHARE)]
}
