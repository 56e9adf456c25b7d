import type { Silhouette } from './silhouette'

/** Reads a figure at a point, where it spans from 0 to `width` and from 0 to `height`. */
export interface Figure {
  width: number
  height: number
  valueAt(x: number, y: number): number
}

export const figureOf = ({ width, height, pixels }: Silhouette): Figure => ({
  width,
  height,
  valueAt: (x, y) => (x >= 0 && x < width && y >= 0 && y < height ? pixels[Math.floor(y) * width + Math.floor(x)] : 0),
})
