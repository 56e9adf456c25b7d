/**
 * A cell is one byte: `kkssssss`. Each `s` bit is set where that side is open, and `kk` is the kind.
 * Sides are numbered clockwise on every shape.
 */
export const OPEN_SIDES = 0b0011_1111
export const KIND = 0b1100_0000

export const FLOOR = 0
/** A wall that fills the cell. */
export const SOLID = 0b0100_0000
/** Not part of the maze's outline. */
export const OUTSIDE = 0b1000_0000
/** Two corridors that do not meet. Square thin-wall mazes only; all four sides are open. */
export const CROSSING = 0b1100_0000

export const NO_CELL = -1
export const MOST_SIDES = 6

/** The sides of a square. A triangle has three of them. */
export const NORTH = 0
export const EAST = 1
export const SOUTH = 2
export const WEST = 3
export const FOUR_SIDES = [NORTH, EAST, SOUTH, WEST] as const
export const NORTH_SOUTH = (1 << NORTH) | (1 << SOUTH)
export const EAST_WEST = (1 << EAST) | (1 << WEST)
/** The only byte that a crossing can be. */
export const CROSSING_BYTE = CROSSING | NORTH_SOUTH | EAST_WEST

export const kindOf = (byte: number): number => byte & KIND
export const isFloor = (byte: number): boolean => byte < SOLID
export const isWalkable = (byte: number): boolean => byte < SOLID || byte >= CROSSING
export const isOpen = (byte: number, side: number): boolean => (byte & (1 << side)) !== 0

/** Walk a set of sides with `for (let rest = sides; rest; rest &= rest - 1) firstSide(rest)`. */
export const firstSide = (sides: number): number => 31 - Math.clz32(sides & -sides)

/** For where a list costs nothing that matters. */
export function listSides(sides: number): number[] {
  const list: number[] = []
  for (let rest = sides; rest; rest &= rest - 1) list.push(firstSide(rest))
  return list
}

const SIDE_COUNTS = Uint8Array.from({ length: OPEN_SIDES + 1 }, (_, sides) => sides.toString(2).split('1').length - 1)
export const countSides = (byte: number): number => SIDE_COUNTS[byte & OPEN_SIDES]
