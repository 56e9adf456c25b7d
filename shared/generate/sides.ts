import type { Rng } from '../base/rng'
import { countSides, EAST_WEST, firstSide, NORTH_SOUTH, OPEN_SIDES } from '../maze/cell'
import { SLOT_BITS, type Grid } from '../maze/grid'

export const SQUARE_SIDES = NORTH_SOUTH | EAST_WEST

/** By set of sides, shifted by SLOT_BITS: those sides in order. */
const NTH_SIDE = new Uint8Array((OPEN_SIDES + 1) << SLOT_BITS)
for (let sides = 0; sides <= OPEN_SIDES; sides++) {
  for (let rest = sides, at = sides << SLOT_BITS; rest; rest &= rest - 1) NTH_SIDE[at++] = firstSide(rest)
}

/** One of a set of sides, each as likely as the next. The set is not empty. */
export const randomSide = (sides: number, rng: Rng): number =>
  NTH_SIDE[(sides << SLOT_BITS) + (((rng.bits() >>> 8) * countSides(sides)) >>> 24)]

/** 1 or 0, for where a branch would be a coin toss, which a processor is slow to get wrong. */
export const isZero = (byte: number): number => (byte - 1) >>> 31

/** The sides that face an unvisited room, whose byte is 0. Written out, as it is the innermost step of most algorithms. */
export function sidesToUnvisited(cells: Uint8Array, { classOf, offsets, innerSides }: Grid, cell: number): number {
  const row = classOf[cell] << SLOT_BITS
  const inner = innerSides[classOf[cell]]
  let sides =
    isZero(cells[cell + offsets[row]]) |
    (isZero(cells[cell + offsets[row + 1]]) << 1) |
    (isZero(cells[cell + offsets[row + 2]]) << 2) |
    (isZero(cells[cell + offsets[row + 3]]) << 3)
  if (inner > 0b1111) {
    sides |= (isZero(cells[cell + offsets[row + 4]]) << 4) | (isZero(cells[cell + offsets[row + 5]]) << 5)
  }
  return sides & inner
}
