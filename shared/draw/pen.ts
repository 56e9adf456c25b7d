/** Where an outline is traced. A canvas context is one as it stands. Angles are radians, clockwise from the x axis. */
export interface Path {
  moveTo(x: number, y: number): void
  lineTo(x: number, y: number): void
  /** Goes on from the current point, which is the arc's own first point. */
  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number, anticlockwise: boolean): void
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void
  rect(x: number, y: number, width: number, height: number): void
  closePath(): void
}

export interface Stroke {
  /** `#rrggbb`. */
  colour: string
  width: number
  /** Round or square caps and joins. */
  round: boolean
  dash?: number[]
}

/** All that drawing a maze needs. Canvas, SVG and PDF each have one. Pages need more: text and images. */
export interface Pen {
  stroke(style: Stroke, trace: (path: Path) => void): void
  /** By the non-zero rule. */
  fill(colour: string, trace: (path: Path) => void): void
  /** Names what `draw` draws, where the medium has layers. */
  group(name: string, draw: () => void): void
}
