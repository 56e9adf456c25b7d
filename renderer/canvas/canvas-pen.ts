import type { Pen } from '@shared/draw/pen'
import type { View } from './view'

/** Draws in maze units. Lines are a whole number of pixels wide and sit on the pixel grid, so that they are sharp. */
export function canvasPen(context: CanvasRenderingContext2D, { scale, x, y }: View): Pen {
  return {
    stroke({ colour, width, round, dash }, trace) {
      const pixels = Math.max(1, Math.round(width * scale))
      const nudge = (pixels % 2) / 2
      context.setTransform(scale, 0, 0, scale, x + nudge, y + nudge)
      context.strokeStyle = colour
      context.lineWidth = pixels / scale
      context.lineCap = round ? 'round' : 'square'
      context.lineJoin = round ? 'round' : 'miter'
      context.setLineDash(dash ?? [])
      context.beginPath()
      trace(context)
      context.stroke()
    },
    fill(colour, trace) {
      context.setTransform(scale, 0, 0, scale, x, y)
      context.fillStyle = colour
      context.beginPath()
      trace(context)
      context.fill()
    },
    group: (_name, draw) => draw(),
  }
}
