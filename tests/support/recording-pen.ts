import type { Path, Pen } from '@shared/draw/pen'
import type { Point } from '@shared/maze/geometry'

/** A stroke has a width; a fill has none. Curves are kept as many short lines. */
export interface Ink {
  colour: string
  width: number
  lines: Point[][]
}

export function record(draw: (pen: Pen) => void): Ink[] {
  const inks: Ink[] = []
  const trace = (colour, width, tracer) => {
    const lines: Point[][] = []
    const add = (x, y) => lines.at(-1)!.push({ x, y })
    const path: Path = {
      moveTo: (x, y) => lines.push([{ x, y }]),
      lineTo: add,
      arc(x, y, radius, from, to) {
        const steps = Math.ceil(Math.abs(to - from) / 0.02)
        for (let step = 1; step <= steps; step++) {
          const angle = from + ((to - from) * step) / steps
          add(x + radius * Math.cos(angle), y + radius * Math.sin(angle))
        }
      },
      bezierCurveTo(x1, y1, x2, y2, x, y) {
        const from = lines.at(-1)!.at(-1)!
        const along = (t, a, b, c, d) => (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t ** 3 * d
        for (let t = 0.125; t <= 1; t += 0.125) add(along(t, from.x, x1, x2, x), along(t, from.y, y1, y2, y))
      },
      rect(x, y, across, down) {
        path.moveTo(x, y)
        add(x + across, y)
        add(x + across, y + down)
        add(x, y + down)
        path.closePath()
      },
      closePath: () => lines.at(-1)!.push(lines.at(-1)![0]),
    }
    tracer(path)
    if (lines.length > 0) inks.push({ colour, width, lines })
  }
  draw({
    stroke: ({ colour, width }, tracer) => trace(colour, width, tracer),
    fill: (colour, tracer) => trace(colour, 0, tracer),
    group: (_name, drawGroup) => drawGroup(),
  })
  return inks
}

const knownSegments = new WeakMap<Ink, Point[][]>()
export const segmentsOf = (ink: Ink) =>
  knownSegments.getOrInsertComputed(ink, ({ lines }) =>
    lines.flatMap((line) => line.slice(1).map((to, at) => [line[at], to])),
  )

export function distanceToSegment({ x, y }: Point, [a, b]: Point[]) {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const along = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1)))
  return Math.hypot(x - a.x - along * dx, y - a.y - along * dy)
}

/** Strokes count as having round ends. */
export function covers(ink: Ink, point: Point) {
  const segments = segmentsOf(ink)
  if (ink.width > 0) return segments.some((segment) => distanceToSegment(point, segment) < ink.width / 2)
  const crossings = segments.filter(
    ([a, b]) => a.y <= point.y !== b.y <= point.y && point.x < a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y),
  )
  return crossings.reduce((winding, [a, b]) => winding + Math.sign(b.y - a.y), 0) !== 0
}

export const isInked = (inks: Ink[], point: Point) => inks.some((ink) => covers(ink, point))
