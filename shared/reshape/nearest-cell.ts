import { NO_CELL } from '../maze/cell'
import { boxBetween, centreOf, distance, growBox, type Geometry, type Point } from '../maze/geometry'

/** The cell nearest to a point that `accepts` takes, or NO_CELL. It looks no farther than it must. */
export function nearestCell(geometry: Geometry, point: Point, accepts: (cell: number) => boolean): number {
  const farthest = geometry.width + geometry.height + Math.abs(point.x) + Math.abs(point.y)
  for (let reach = 1; reach < 2 * farthest; reach *= 2) {
    let nearest = NO_CELL
    let least = reach
    geometry.forEachCellIn(growBox(boxBetween(point, point), reach), (cell) => {
      const away = accepts(cell) ? distance(point, centreOf(geometry, cell)) : Infinity
      if (away < least) [nearest, least] = [cell, away]
    })
    if (nearest !== NO_CELL) return nearest
  }
  return NO_CELL
}
