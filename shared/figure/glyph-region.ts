import type { Glyph } from 'fontkit'
import type { Region, Ring } from './region'

/** How far a straight piece may lie from its curve, in the region's units. */
const TOLERANCE = 0.01

/** A glyph's outline, `scale` times the font's units, with its origin at `x`, `y` and down positive. Rings may overlap. */
export function regionOfGlyph({ path }: Glyph, scale: number, x = 0, y = 0): Region {
  const region: Region = []
  for (const { command, args } of path.commands) {
    const points = args.map((value, at) => (at % 2 ? y - value * scale : x + value * scale))
    if (command === 'moveTo') region.push([])
    const ring = region[region.length - 1]
    if (command === 'quadraticCurveTo') addCurve(ring, points)
    else ring.push(...points)
  }
  return region
}

/** TrueType has only quadratic curves. */
function addCurve(ring: Ring, [pullX, pullY, toX, toY]: number[]): void {
  const [fromX, fromY] = ring.slice(-2)
  const bend = Math.hypot(fromX - 2 * pullX + toX, fromY - 2 * pullY + toY)
  const pieces = Math.max(1, Math.ceil(Math.sqrt(bend / (4 * TOLERANCE))))
  for (let piece = 1; piece <= pieces; piece++) {
    const t = piece / pieces
    const [from, pull, to] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2]
    ring.push(from * fromX + pull * pullX + to * toX, from * fromY + pull * pullY + to * toY)
  }
}
