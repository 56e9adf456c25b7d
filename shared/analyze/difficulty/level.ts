import type { Level } from '../../maze/level'

/** The size that a level is judged against. */
export interface Extent {
  /** The rooms that can be reached. */
  rooms: number
  /** From the start to the end as the crow flies, in corridor widths. */
  span: number
}

/** What a pencil meets, from whichever end is easier. */
export interface Measures extends Extent {
  routeRooms: number
  /** The rooms that it can expect to trace off the route. */
  waste: number
  /** The wrong turns that it can expect to take, of those that waste half a side's length or more. */
  costlyTurns: number
  /** The rooms of wrong ways that are left when every dead end is crossed out. */
  loopRooms: number
}

/** The side of the square that leaves as much room to go wrong. A long thin maze has less than its rooms suggest. */
export const breadthOf = ({ rooms, span }: Extent): number =>
  Math.min(Math.sqrt(rooms), (Math.SQRT2 * rooms) / Math.max(1, span))

/** The median waste of a plain backtracker: a curve fitted to every shape, from 5 to 100 rooms a side. */
export function usualWaste(extent: Extent): number {
  const { rooms, span } = extent
  const breadth = breadthOf(extent)
  const forNearEnds = Math.min(1, 0.6 + (0.3 * span) / Math.sqrt(rooms))
  return rooms * Math.max(0.025, (0.16 * (breadth - 4)) / (breadth + 2)) * forNearEnds
}

/** What a level takes: waste, as a multiple of the usual, and costly turns for each 20 rooms of breadth. */
export const LEAST = {
  medium: { waste: 0.9, costlyTurns: 0.5 },
  hard: { waste: 2.4, costlyTurns: 3 },
}

/** An expert maze has this share of its rooms left when every dead end is crossed out. */
export const EXPERT_STANDING = 0.6

/** The route's length has no say, so a snake is never hard. */
export function levelOf(measures: Measures): Level {
  const { waste, costlyTurns, routeRooms, loopRooms, rooms } = measures
  const reaches = (least: (typeof LEAST)['hard']): boolean =>
    waste >= Math.max(1, least.waste * usualWaste(measures)) &&
    costlyTurns >= (least.costlyTurns * Math.min(breadthOf(measures), 30)) / 20
  if (!reaches(LEAST.hard)) return reaches(LEAST.medium) ? 'medium' : 'easy'
  return loopRooms > 0 && routeRooms + loopRooms >= EXPERT_STANDING * rooms ? 'expert' : 'hard'
}

/** A wrong way is travelled in and out again. */
export const travelOf = ({ routeRooms, waste }: Measures): number => routeRooms + 2 * waste

export const MOST_STARS = 5
/** The travel that earns the second star, the third, and so on. */
const STAR_TRAVEL = [40, 150, 400, 1300]

/** One scale for all sizes and shapes. The route counts for no more than the wrong ways do, so length alone earns no star. */
export function starsOf(measures: Measures): number {
  const travel = Math.min(travelOf(measures), 4 * measures.waste)
  return 1 + STAR_TRAVEL.filter((least) => travel >= least).length
}
