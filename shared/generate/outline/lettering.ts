import type { Silhouette } from '../../figure/silhouette'

/** Strokes this many rooms wide leave space for forks, and still read as letters. */
const STROKE_ROOMS = 3
/** The thinnest strokes are left out of the reckoning, as they are the tips and corners of the others. */
const THIN_SHARE = 0.1
/** Short text is made larger, as far as a landscape page holds at a pencil's width: more rooms give truer letters. */
const PAGE = { width: 68, height: 36 }
/** An easy one has larger rooms. */
const EASY_SHARE = 0.7
const MOST_ROWS = 200

/** How many rooms high text must be for its strokes to be at least three rooms wide. `aim` is 0 for easy, 2 for hard. */
export function heightForText(silhouette: Silhouette): (aim: number) => number {
  const height = (silhouette.height * STROKE_ROOMS) / strokeWidth(silhouette)
  const fillsPage = Math.min(PAGE.height, (PAGE.width * silhouette.height) / silhouette.width)
  return (aim) => Math.min(MOST_ROWS, Math.max(fillsPage * Math.min(1, EASY_SHARE + aim / 3), height))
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
