import type { Box } from '../maze/geometry'
import { boxOf, scaled, scaledBox, simplified, type Region } from './region'

/** A drawing as curves, from a glyph, text or a picture. It spans from 0 to `width` and `height`, the longer of them `SPAN`. */
export interface Figure {
  width: number
  height: number
  /** All that is not background. Its edge becomes the rim, and the maze fills what the ink leaves of it. */
  body: Region
  /** What is drawn: lines, eyes, patches. It may reach beyond the body, and a plain silhouette has none. */
  ink: Region
  /** Of the ink's thinnest lines. */
  lineWidth: number
  /** Only in text: where each letter lies, in writing order. */
  letters?: Box[]
}

export const SPAN = 100
const TOLERANCE = 0.02

/** Crops a drawing of any size, and scales it to `SPAN`. */
export function figureOf({ body, ink = [], lineWidth = 0, letters }: Pick<Figure, 'body'> & Partial<Figure>): Figure {
  const { left, top, right, bottom } = boxOf([...body, ...ink])
  const scale = SPAN / Math.max(right - left, bottom - top)
  const placed = (region: Region): Region => simplified(scaled(region, scale, -left * scale, -top * scale), TOLERANCE)
  return {
    width: (right - left) * scale,
    height: (bottom - top) * scale,
    body: placed(body),
    ink: placed(ink),
    lineWidth: lineWidth * scale,
    ...(letters && { letters: letters.map((box) => scaledBox(box, scale, -left * scale, -top * scale)) }),
  }
}
