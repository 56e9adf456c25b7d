import type { Pen } from '@shared/draw/pen'
import { growBox, type Box, type Geometry } from '@shared/maze/geometry'

const WIDTH_PX = 2

/** A route thinned for one scale, as x, y pairs. Every tile of a view uses the same one. */
const thinned = new WeakMap<Int32Array, { spacing: number; points: number[] }>()

function thin(geometry: Geometry, route: Int32Array, spacing: number): number[] {
  const known = thinned.get(route)
  if (known?.spacing === spacing) return known.points
  const points = [geometry.centreX(route[0]), geometry.centreY(route[0])]
  // A step covers about one unit, so cells this close together in the route cannot be far apart on screen.
  for (let at = 0; at < route.length; at += spacing) {
    const x = geometry.centreX(route[at])
    const y = geometry.centreY(route[at])
    if (Math.abs(x - points[points.length - 2]) + Math.abs(y - points[points.length - 1]) >= spacing) points.push(x, y)
  }
  points.push(geometry.centreX(route[route.length - 1]), geometry.centreY(route[route.length - 1]))
  thinned.set(route, { spacing, points })
  return points
}

/** A route seen from afar: wide enough to see, and without the turns that are smaller than its width. */
export function drawDistantRoute(
  geometry: Geometry,
  route: Int32Array,
  region: Box,
  pen: Pen,
  { colour, scale }: { colour: string; scale: number },
): void {
  const spacing = 2 ** Math.ceil(Math.log2(WIDTH_PX / scale))
  const points = thin(geometry, route, spacing)
  const { left, top, right, bottom } = growBox(region, 3 * spacing + 2)
  pen.stroke({ colour, width: WIDTH_PX / scale, round: false }, (path) => {
    for (let at = 0, wasInside = false; at < points.length; at += 2) {
      const isInside = points[at] >= left && points[at] <= right && points[at + 1] >= top && points[at + 1] <= bottom
      if (isInside && wasInside) path.lineTo(points[at], points[at + 1])
      else if (isInside) path.moveTo(points[at], points[at + 1])
      wasInside = isInside
    }
  })
}
