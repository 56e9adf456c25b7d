import svgpath from 'svgpath'
import type { Point } from '../maze/geometry'
import type { Emblem } from './emblems'
import type { Path, Pen } from './pen'

/** Where an emblem stands. Its x axis points along `direction`, which is of length 1. */
export interface Spot {
  centre: Point
  size: number
  direction: Point
}

export const UPRIGHT: Point = { x: 1, y: 0 }

function traceOutline(outline: string, { centre, size, direction }: Spot, path: Path): void {
  const [cos, sin] = [(direction.x * size) / 100, (direction.y * size) / 100]
  svgpath(outline)
    .unarc()
    .matrix([cos, sin, -sin, cos, centre.x, centre.y])
    .iterate((segment) => {
      if (segment[0] === 'M') path.moveTo(segment[1], segment[2])
      if (segment[0] === 'L') path.lineTo(segment[1], segment[2])
      if (segment[0] === 'C') path.bezierCurveTo(segment[1], segment[2], segment[3], segment[4], segment[5], segment[6])
      if (segment[0] === 'Z') path.closePath()
    })
}

export function drawEmblem(emblem: Emblem, spot: Spot, markColour: string, pen: Pen): void {
  const resolve = (colour: string): string => (colour === 'mark' ? markColour : colour)
  for (const { outline, fill, line } of emblem) {
    const trace = (path: Path): void => traceOutline(outline, spot, path)
    if (fill) pen.fill(resolve(fill), trace)
    if (line) pen.stroke({ colour: resolve(line[0]), width: (line[1] * spot.size) / 100, round: true }, trace)
  }
}
