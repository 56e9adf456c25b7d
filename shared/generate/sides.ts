import { countSides, EAST_WEST, firstSide, MOST_SIDES, NORTH_SOUTH, OPEN_SIDES } from '../maze/cell'
import { SLOT_BITS, type Grid } from '../maze/grid'
import type { Rng } from '../maze/rng'

export const SQUARE_SIDES = NORTH_SOUTH | EAST_WEST

/** By set of sides, shifted by SLOT_BITS: those sides in order. */
const NTH_SIDE = new Uint8Array((OPEN_SIDES + 1) << SLOT_BITS)
for (let sides = 0; sides <= OPEN_SIDES; sides++) {
  for (let rest = sides, at = sides << SLOT_BITS; rest; rest &= rest - 1) NTH_SIDE[at++] = firstSide(rest)
}

/** One of a set of sides, each as likely as the next. The set is not empty. */
export const randomSide = (sides: number, rng: Rng): number =>
  NTH_SIDE[(sides << SLOT_BITS) + (((rng.bits() >>> 8) * countSides(sides)) >>> 24)]

/** The sides that face an unvisited room: floor with no passage yet, which is the byte 0. */
export function sidesToUnvisited(cells: Uint8Array, grid: Grid, cell: number): number {
  const { offsets } = grid
  const cellClass = grid.classOf[cell]
  const inner = grid.innerSides[cellClass]
  const row = cellClass << SLOT_BITS
  let sides = 0
  // No branch on what a neighbour holds: that is a coin toss, which a processor cannot predict.
  for (let side = 0; side < MOST_SIDES && inner >> side; side++) {
    sides |= ((cells[cell + offsets[row + side]] - 1) >>> 31) << side
  }
  return sides & inner
}
