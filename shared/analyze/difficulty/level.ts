import type { Level } from '../../maze/level'

/** The size that a score is judged against. */
export interface Extent {
  /** The rooms that can be reached. */
  rooms: number
  /** From the start to the end as the crow flies, in corridor widths. */
  span: number
}

/** About what it takes to walk straight across. Tiny mazes are capped, so that the scale keeps a length. */
const directScore = ({ rooms, span }: Extent): number =>
  Math.min(Math.max(2 * Math.sqrt(rooms), Math.SQRT2 * span), 0.75 * rooms)

/** A score on a scale that suits every size: 0 for walking straight across, 1 for tracing every room. */
export const effortOf = (score: number, extent: Extent): number =>
  (score - directScore(extent)) / (extent.rooms - directScore(extent))

export const scoreAt = (effort: number, extent: Extent): number =>
  directScore(extent) + effort * (extent.rooms - directScore(extent))

const LEAST_EFFORT = { medium: 0.22, hard: 0.52 }

/** A long route alone is not hard, so each level also asks for some decisions. */
export function levelOf(score: number, decisions: number, extent: Extent): Level {
  const effort = effortOf(score, extent)
  const across = Math.sqrt(extent.rooms)
  if (effort >= LEAST_EFFORT.hard && decisions >= Math.max(2, Math.floor(across / 3))) return 'hard'
  if (effort >= LEAST_EFFORT.medium && decisions >= Math.max(1, Math.floor(across / 10))) return 'medium'
  return 'easy'
}
