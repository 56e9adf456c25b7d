import type { Path, Pen } from '@shared/draw/pen'
import type { View } from './view'

/** Closes outlines with a line, because Chromium's own `closePath` takes longer the longer the path already is. */
class CanvasPath implements Path {
  private firstX = 0
  private firstY = 0

  constructor(private readonly context: CanvasRenderingContext2D) {}

  moveTo(x: number, y: number): void {
    this.context.moveTo((this.firstX = x), (this.firstY = y))
  }

  lineTo(x: number, y: number): void {
    this.context.lineTo(x, y)
  }

  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number, anticlockwise: boolean): void {
    this.context.arc(x, y, radius, fromAngle, toAngle, anticlockwise)
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.context.bezierCurveTo(x1, y1, x2, y2, x, y)
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.context.rect(x, y, width, height)
  }

  closePath(): void {
    this.context.lineTo(this.firstX, this.firstY)
  }
}

/** Draws in maze units. With `snaps`, lines are a whole number of pixels wide and sit on the pixel grid: straight ones are then sharp. */
export function canvasPen(context: CanvasRenderingContext2D, { scale, x, y }: View, snaps = true): Pen {
  const path = new CanvasPath(context)
  return {
    stroke({ colour, width, round, dash }, trace) {
      const pixels = Math.max(1, snaps ? Math.round(width * scale) : width * scale)
      const nudge = snaps ? (pixels % 2) / 2 : 0
      context.setTransform(scale, 0, 0, scale, x + nudge, y + nudge)
      context.strokeStyle = colour
      context.lineWidth = pixels / scale
      context.lineCap = round ? 'round' : 'square'
      context.lineJoin = round ? 'round' : 'miter'
      context.setLineDash(dash ?? [])
      context.beginPath()
      trace(path)
      context.stroke()
    },
    fill(colour, trace) {
      context.setTransform(scale, 0, 0, scale, x, y)
      context.fillStyle = colour
      context.beginPath()
      trace(path)
      context.fill()
    },
    group: (_name, draw) => draw(),
  }
}
