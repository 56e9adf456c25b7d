import { DisjointSets } from '../../base/disjoint-sets'
import { keptBlobs, shareIn, withoutHoles } from '../../image/blobs'
import { dilated, DISTANCE_STEP, distancesTo, evened } from '../../image/filters'
import { both, countOf, either, except, inverted, maskLike, type Plane } from '../../image/plane'

/** These are shares of the drawing's span. */
const WIDEST_GAP = 0.16
const WIDEST_WALL = 0.03
/** Of all that is enclosed. */
const LARGEST_BAY = 0.06

/** The marks and all that they enclose, even where a line has gaps. */
export function enclosedBy(marked: Plane, span: number): Plane {
  const sealed = withoutHoles(marked)
  const all = roomsOf(sealed, WIDEST_GAP * span)
  const leaky = except(all, sealed)
  if (countOf(leaky) === 0) return sealed
  // Behind the walls of a room lies the outside. Behind those of a bay, as under a chin, lies the figure.
  const walls = dilated(sealed, 1)
  const outerWalls = both(walls, dilated(inverted(all), WIDEST_WALL * span))
  const largestBay = LARGEST_BAY * countOf(all)
  const rooms = keptBlobs(
    leaky,
    (room) => room.area > largestBay || shareIn(room, outerWalls) > 0.45 * shareIn(room, walls),
  )
  const filled = either(sealed, rooms)
  // A room ends raggedly in its gap.
  const reach = 0.02 * span
  const nearGap = dilated(both(rooms, dilated(inverted(filled), 1)), reach)
  return either(either(sealed, except(filled, nearGap)), both(evened(filled, reach), nearGap))
}

/** An opening is a gap in a line if it is narrower than this share of the room behind it. */
const NECK = 0.5
const OUTSIDE = 0

/**
 * Rooms grow from where they are widest. Two that meet become one unless they meet at a neck, so a gap is closed just where
 * it is, and notches stay sharp. The answer is all but the room that is outside.
 */
function roomsOf(marked: Plane, widestGap: number): Plane {
  const { width, values } = marked
  const clearances = distancesTo(marked)
  const widestNeck = Math.max(1, widestGap / 2) * DISTANCE_STEP
  const rooms = new DisjointSets(values.length + 1)
  const roomOf = new Int32Array(values.length).fill(-1)
  const widths = [Infinity]

  function meet(room: number, other: number, clearance: number): void {
    if (other < 0 || other === room) return
    const a = rooms.find(room)
    const b = rooms.find(other)
    if (a === b || (clearance <= widestNeck && clearance < NECK * Math.min(widths[a], widths[b]))) return
    rooms.join(a, b)
    widths[a] = widths[b] = Math.max(widths[a], widths[b])
  }

  const order = widestFirst(clearances)
  const sides = new Int32Array(4)
  for (let next = 0; next < order.length; next++) {
    const at = order[next]
    const x = at % width
    const isAtEdge = x === 0 || x === width - 1 || at < width || at >= values.length - width
    sides[0] = x > 0 ? at - 1 : at
    sides[1] = x < width - 1 ? at + 1 : at
    sides[2] = at >= width ? at - width : at
    sides[3] = at < values.length - width ? at + width : at
    let from = -1
    for (let side = 0; side < 4; side++)
      if (roomOf[sides[side]] >= 0 && (from < 0 || clearances[sides[side]] > clearances[from])) from = sides[side]
    const room = (roomOf[at] = from < 0 ? widths.push(clearances[at]) - 1 : roomOf[from])
    for (let side = 0; side < 4; side++) meet(room, roomOf[sides[side]], clearances[at])
    if (isAtEdge) meet(room, OUTSIDE, clearances[at])
  }
  const isInside = widths.map((_, room) => rooms.find(room) !== rooms.find(OUTSIDE))
  return maskLike(marked, (at) => values[at] > 0 || isInside[roomOf[at]])
}

/** The pixels that are clear, by a counting sort. */
function widestFirst(clearances: Int32Array): Int32Array {
  let most = 0
  for (let at = 0; at < clearances.length; at++) most = Math.max(most, clearances[at])
  const starts = new Int32Array(most + 2)
  for (let at = 0; at < clearances.length; at++) starts[most - clearances[at] + 1]++
  for (let rank = 1; rank < starts.length; rank++) starts[rank] += starts[rank - 1]
  const order = new Int32Array(starts[most])
  for (let at = 0; at < clearances.length; at++) if (clearances[at] > 0) order[starts[most - clearances[at]]++] = at
  return order
}
