import type { Point } from '../maze/geometry'
import type { Path, Pen } from './pen'
import type { Picture } from './pictures'

/** Where a picture stands. Its x axis points along `direction`, which is of length 1. */
export interface Spot {
  centre: Point
  size: number
  direction: Point
}

export const UPRIGHT: Point = { x: 1, y: 0 }

/** How far the handles of a curve reach, for a quarter of a circle. */
const HANDLE = 0.5523

function traceOutline(outline: string, { centre, size, direction }: Spot, path: Path): void {
  const at = (x: number, y: number): [number, number] => [
    centre.x + ((x * direction.x - y * direction.y) * size) / 100,
    centre.y + ((x * direction.y + y * direction.x) * size) / 100,
  ]
  for (const part of outline.split(/ (?=[A-Z])/)) {
    const [a, b, c, d, e, f] = part.split(' ').slice(1).map(Number)
    if (part[0] === 'M') path.moveTo(...at(a, b))
    if (part[0] === 'L') path.lineTo(...at(a, b))
    if (part[0] === 'C') path.bezierCurveTo(...at(a, b), ...at(c, d), ...at(e, f))
    if (part[0] === 'O') {
      const on = (x: number, y: number): [number, number] => at(a + c * x, b + d * y)
      path.moveTo(...on(1, 0))
      for (let quarter = 0, x = 1, y = 0; quarter < 4; quarter++, [x, y] = [-y, x]) {
        path.bezierCurveTo(...on(x - HANDLE * y, y + HANDLE * x), ...on(HANDLE * x - y, HANDLE * y + x), ...on(-y, x))
      }
    }
    if (part[0] === 'O' || part[0] === 'Z') path.closePath()
  }
}

export function drawPicture(picture: Picture, spot: Spot, markColour: string, pen: Pen): void {
  const resolve = (colour: string): string => (colour === 'mark' ? markColour : colour)
  for (const { outline, fill, line } of picture) {
    const trace = (path: Path): void => traceOutline(outline, spot, path)
    if (fill) pen.fill(resolve(fill), trace)
    if (line) pen.stroke({ colour: resolve(line[0]), width: (line[1] * spot.size) / 100, round: true }, trace)
  }
}
