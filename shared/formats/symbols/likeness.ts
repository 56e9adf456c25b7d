import type { Casting } from './castings'
import type { Census, Usage } from './census'

/*
 * Readings are ranked by cost: roughly, each point halves the odds that one is what the writer meant.
 * The symbols' usual meanings, the way the lines are cut, and the look of the maze all add to it.
 */

/** A reading that leads by this much is taken without a question. */
export const CLEAR_LEAD = 3
/** The most that a maze's look can count against it. */
export const MOST_UNLIKENESS = 12
/** A large maze is judged by its rim, and by a corner of this many cells a side. */
const CORNER = 64

/** Closed, but for the way in and the way out, or for gaps in this share of the rim. */
export function hasBorder({ rows, cols }: Census, { walls, start, end }: Casting, slack = 1 / 16): boolean {
  const rim = 2 * (rows + cols - 2)
  const share = [...walls, start, end].reduce((sum, usage) => sum + (usage?.rimShare ?? 0), 0)
  return (1 - share) * rim < Math.max(start && end ? 0.5 : 2.5, rim * slack)
}

/** How unlike a maze the grid is with these walls: no border, floor in pieces, ends walled in or apart. */
export function unlikeness(census: Census, casting: Casting): number {
  const { walls, start, end } = casting
  const { pieceOf, sizes } = piecesOf(census, walls)
  const pieces = [start, end].flatMap((mark) => (mark ? pieceOf(mark).slice(0, 1) : []))
  const isWhole = Math.max(census.rows, census.cols) <= CORNER
  const floorShare =
    sizes.reduce((sum, size) => sum + size) /
    Math.max(1, (Math.min(census.rows, CORNER) - 2) * (Math.min(census.cols, CORNER) - 2))
  const flaws =
    2 * Math.log2(Math.max(1, sizes.length - 1)) +
    2 * pieces.filter((piece) => sizes[piece] <= 1).length +
    (isWhole && pieces.length > 1 && pieces[0] !== pieces[1] ? 1.5 : 0)
  // In a small grid, much may be chance.
  const border = hasBorder(census, casting) ? Math.min(7, 1.7 * Math.max(0, Math.min(census.rows, census.cols) - 2)) : 0
  const weight = Math.min(1, (census.rows * census.cols) / 64)
  return 7 - border + 15 * Math.max(0, 0.45 - floorShare) + weight * flaws
}

/** Numbers the connected pieces of floor from 1. Walls are piece 0, which has no size. */
function piecesOf(census: Census, walls: Usage[]): { pieceOf: (mark: Usage) => number[]; sizes: number[] } {
  const [rows, cols] = [Math.min(census.rows, CORNER), Math.min(census.cols, CORNER)]
  // A wall all round saves checking for the edge.
  const pitch = cols + 1
  const pieces = new Int16Array((rows + 2) * pitch)
  const wallIds = new Set(walls.map(({ id }) => id))
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++)
      if (!wallIds.has(census.symbolRows[row].ids[col])) pieces[(row + 1) * pitch + col] = -1
  const sizes = [0]
  for (let seed = pieces.indexOf(-1); seed >= 0; seed = pieces.indexOf(-1, seed)) {
    const found = [seed]
    pieces[seed] = sizes.length
    for (const at of found) {
      for (const next of [at - pitch, at - 1, at + 1, at + pitch]) {
        if (pieces[next] < 0) pieces[found[found.push(next) - 1]] = sizes.length
      }
    }
    sizes.push(found.length)
  }
  const pieceOf = ({ id }: Usage): number[] =>
    census.symbolRows.slice(0, rows).flatMap(({ ids }, row) => {
      const col = ids.subarray(0, cols).indexOf(id)
      return col < 0 ? [] : pieces[(row + 1) * pitch + col]
    })
  return { pieceOf, sizes }
}
