import { firstSide } from '../../maze/cell'
import { innerSidesOf, neighbour, type Grid } from '../../maze/grid'
import type { Mask } from './mask'

/** Its cells. */
export type Island = Int32Array

/** The pieces of an outline that do not touch. */
export function islandsOf(mask: Mask, grid: Grid): Island[] {
  const unseen = mask.slice()
  const queue = new Int32Array(grid.size)
  const islands: Island[] = []
  for (let seed = 0, count = 0; seed < grid.size; seed++) {
    if (unseen[seed] === 0) continue
    const first = count
    unseen[(queue[count++] = seed)] = 0
    for (let head = first; head < count; head++) {
      for (let rest = innerSidesOf(grid, queue[head]); rest; rest &= rest - 1) {
        const next = neighbour(grid, queue[head], firstSide(rest))
        if (unseen[next]) unseen[(queue[count++] = next)] = 0
      }
    }
    islands.push(queue.subarray(first, count))
  }
  return islands
}

const SPECK_SHARE = 0.01

/** A sharp tip can leave a few rooms cut off, which are not worth a bridge. Changes the mask. */
export function withoutSpecks(mask: Mask, grid: Grid): Mask {
  const islands = islandsOf(mask, grid)
  const rooms = islands.reduce((sum, { length }) => sum + length, 0)
  for (const island of islands) if (island.length < SPECK_SHARE * rooms) for (const cell of island) mask[cell] = 0
  return mask
}
