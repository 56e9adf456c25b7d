import type { Box, Geometry, Point } from '@shared/maze/geometry'

/** Where the maze lies on a canvas, in device pixels: `scale` to a cell, with the maze's origin at whole `x` and `y`. */
export interface View {
  scale: number
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

export interface PixelRect extends Size {
  x: number
  y: number
}

const LEAST_WHOLE_SCALE = 6

/** A whole number of pixels to a cell keeps every wall equally sharp. */
export const sharpScale = (scale: number): number => (scale < LEAST_WHOLE_SCALE ? scale : Math.floor(scale))

export const toMaze = (view: View, pixel: Point): Point => ({
  x: (pixel.x - view.x) / view.scale,
  y: (pixel.y - view.y) / view.scale,
})

export const boxUnder = ({ scale, x, y }: View, rect: PixelRect): Box => ({
  left: (rect.x - x) / scale,
  top: (rect.y - y) / scale,
  right: (rect.x + rect.width - x) / scale,
  bottom: (rect.y + rect.height - y) / scale,
})

export const pixelsOver = ({ scale, x, y }: View, box: Box): PixelRect => ({
  x: x + box.left * scale,
  y: y + box.top * scale,
  width: (box.right - box.left) * scale,
  height: (box.bottom - box.top) * scale,
})

/** Centres the maze, with `margin` cells around it, in a part of the canvas. */
export function fittedView(geometry: Geometry, margin: number, room: PixelRect, mostScale = Infinity): View {
  const fits = Math.min(room.width / (geometry.width + 2 * margin), room.height / (geometry.height + 2 * margin))
  const scale = sharpScale(Math.max(Number.EPSILON, Math.min(fits, mostScale)))
  return {
    scale,
    x: Math.round(room.x + (room.width - geometry.width * scale) / 2),
    y: Math.round(room.y + (room.height - geometry.height * scale) / 2),
  }
}

/** The view at another scale that keeps what is under `pixel` there. */
export function zoomedView(view: View, scale: number, pixel: Point): View {
  const fixed = toMaze(view, pixel)
  return { scale, x: Math.round(pixel.x - fixed.x * scale), y: Math.round(pixel.y - fixed.y * scale) }
}
