import { DisjointSets } from '../../base/disjoint-sets'
import { areaOf, grown, partsOf, type Region } from '../../figure/region'
import { centreOf, distance, type Box, type Point } from '../../maze/geometry'
import { gridOf } from '../../maze/grid-of'
import { boxOf } from '../../maze/rings'
import { shapeOf, type GridSize } from '../../maze/shapes/list'
import { edgesOfRegion, evenlyRound, type Segment } from './segments'

/** A part with less of the body than this is a dot, an accent or a spark, and stays as it is drawn. */
const LEAST_SHARE = 0.025
/** So does a part of a letter that is less than this of its height. */
const MOST_MARK = 0.4
const LANDING_SPACING = 0.4

/** Where corridors must run to join a body's separate parts. They end well inside, `depth` from the edge. */
export function linksFor(body: Region, depth: number, size: GridSize, letters: Box[] = []): Segment[] {
  const least = Math.min(LEAST_SHARE, 0.2 / letters.length) * areaOf(body)
  const isMark = (part: Region): boolean => {
    const { left, top, right, bottom } = boxOf(part)
    const letter = letters[letterAt(letters, { x: (left + right) / 2, y: (top + bottom) / 2 })]
    return !!letter && Math.max(bottom - top, right - left) < MOST_MARK * (letter.bottom - letter.top)
  }
  const parts = partsOf(body).filter((part) => areaOf(part) >= least && !isMark(part))
  if (parts.length < 2) return []
  const landings = parts.map((part) => landingsIn(grown(part, -depth, 0.03), size)).filter(({ length }) => length > 0)
  const links = landings.flatMap((own, a) =>
    landings.slice(0, a).map((other, b) => ({ a, b, ...shortestLink(own, other, letters) })),
  )
  const joined = new DisjointSets(landings.length)
  return links.sort((one, other) => one.cost - other.cost).filter(({ a, b }) => joined.join(a, b))
}

/** The cells' own centres where there are any, so that a link lies along a row of them. */
function landingsIn(region: Region, size: GridSize): Point[] {
  const points = region.flatMap((ring) => evenlyRound(ring, LANDING_SPACING))
  if (!shapeOf(size).tiling) return points
  const { geometry } = gridOf(size)
  const edges = edgesOfRegion(region)
  const cells = new Set(points.flatMap(({ x, y }) => [-1, 0, 1].map((aside) => geometry.cellAt(x + aside, y))))
  const centres = [...cells].map((cell) => centreOf(geometry, cell)).filter((centre) => edges.encloses(centre))
  return centres.length > 0 ? centres : points
}

export const letterAt = (letters: Box[], { x, y }: Point): number =>
  letters.findIndex(({ left, top, right, bottom }) => x > left && x < right && y > top && y < bottom)

function shortestLink(from: Point[], to: Point[], letters: Box[]): Segment & { cost: number } {
  const [first, second] = [letterAt(letters, from[0]), letterAt(letters, to[0])].sort((a, b) => a - b)
  const lines = letters.map(
    (_, index) =>
      letters
        .slice(1, index + 1)
        .filter((box, at) => box.top + box.bottom > 2 * letters[at].bottom + 0.5 * (box.bottom - box.top)).length,
  )
  const isBeside = first >= 0 && lines[first] === lines[second]
  // Lines of text are joined at their ends and their beginnings in turn, so that the way leads through all of them.
  const isAtTurn = (letter: number): boolean => lines[letter + (lines[first] % 2 ? -1 : 1)] !== lines[letter]
  const detour = first < 0 || isAtTurn(first) || isAtTurn(second) ? 0 : 1000
  let best = { from: from[0], to: to[0], cost: Infinity }
  for (const a of from) {
    for (const b of to) {
      // Level, and near the baseline, a link leaves letters readable.
      const slant = Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y))
      const cost = distance(a, b) + 3 * slant + (isBeside ? 0.25 * (letters[first].bottom - a.y) : detour)
      if (cost < best.cost) best = { from: a, to: b, cost }
    }
  }
  return best
}
