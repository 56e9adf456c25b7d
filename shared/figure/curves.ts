import svgpath from 'svgpath'

/** How far a straight piece may lie from its curve, in the path's units. */
const TOLERANCE = 0.01

/** Each subpath of SVG path data, as x, y, x, y… A closed one ends where it began. */
export function curvesOfPath(data: string): number[][] {
  const curves: number[][] = []
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...values], _, x, y) => {
      if (command === 'M') curves.push([])
      const curve = curves[curves.length - 1]
      const [first] = values as number[]
      if (command === 'Z') curve.push(curve[0], curve[1])
      else if (command === 'H') curve.push(first, y)
      else if (command === 'V') curve.push(x, first)
      else if (command === 'Q' || command === 'C') curve.push(...alongBezier([x, y, ...values]))
      else curve.push(...values)
    })
  return curves
}

/** Points along a Bézier curve of any degree, without its first. */
function alongBezier(controls: number[]): number[] {
  const bends = controls.slice(4).map((value, at) => Math.abs(value - 2 * controls[at + 2] + controls[at]))
  const pieces = Math.max(1, Math.ceil(Math.sqrt((bends.length * Math.max(...bends)) / (6 * TOLERANCE))))
  return Array.from({ length: pieces }, (_, piece) => pointAt(controls, (piece + 1) / pieces)).flat()
}

function pointAt(controls: number[], share: number): number[] {
  if (controls.length === 2) return controls
  const between = controls.slice(2).map((value, at) => controls[at] + share * (value - controls[at]))
  return pointAt(between, share)
}
