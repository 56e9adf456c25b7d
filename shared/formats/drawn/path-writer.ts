import { checkDrawingSize } from '../../base/limits'
import type { Path } from '../../draw/pen'

export const formatPt = (points: number, steps = 100): string => String(Math.round(points * steps) / steps)

export interface PathSyntax {
  /** Coordinates are rounded to so many steps a point. */
  steps: number
  move(point: string): string
  line(point: string): string
  curve(points: string): string
  close: string
}

/** Curves that span less than this stay within a 200,000th of the radius from their circle. */
const WIDEST_CURVE = Math.PI / 4
const PARTS_TO_A_CHUNK = 4096

/** Writes a path as text, for SVG or PDF. */
class PathWriter implements Path {
  private readonly chunks: string[] = []
  private parts: string[] = []
  private length = 0
  private at = ''

  constructor(private readonly syntax: PathSyntax) {}

  moveTo(x: number, y: number): void {
    const from = this.at
    if (this.goTo(x, y) !== from) this.write(this.syntax.move(this.at))
  }

  lineTo(x: number, y: number): void {
    this.write(this.syntax.line(this.goTo(x, y)))
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.write(this.syntax.curve(`${this.goTo(x1, y1)} ${this.goTo(x2, y2)} ${this.goTo(x, y)}`))
  }

  /** The angles say which way it turns. */
  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number): void {
    const count = Math.max(1, Math.ceil(Math.abs(toAngle - fromAngle) / WIDEST_CURVE))
    const sweep = (toAngle - fromAngle) / count
    const handle = (4 / 3) * Math.tan(sweep / 4)
    const near = (angle: number, along: number): [number, number] => [
      x + radius * (Math.cos(angle) - along * Math.sin(angle)),
      y + radius * (Math.sin(angle) + along * Math.cos(angle)),
    ]
    for (let index = 0; index < count; index++) {
      const from = fromAngle + index * sweep
      this.bezierCurveTo(...near(from, handle), ...near(from + sweep, -handle), ...near(from + sweep, 0))
    }
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.moveTo(x, y)
    this.lineTo(x + width, y)
    this.lineTo(x + width, y + height)
    this.lineTo(x, y + height)
    this.closePath()
  }

  closePath(): void {
    this.write(this.syntax.close)
    this.at = ''
  }

  toString(): string {
    return this.chunks.join('') + this.parts.join('')
  }

  private goTo(x: number, y: number): string {
    return (this.at = `${formatPt(x, this.syntax.steps)} ${formatPt(y, this.syntax.steps)}`)
  }

  /** Millions of small strings would take many times the memory of their text. */
  private write(part: string): void {
    checkDrawingSize((this.length += part.length))
    if (this.parts.push(part) < PARTS_TO_A_CHUNK) return
    this.chunks.push(this.parts.join(''))
    this.parts = []
  }
}

export function writePath(syntax: PathSyntax, trace: (path: Path) => void): string {
  const writer = new PathWriter(syntax)
  trace(writer)
  return writer.toString()
}
