export const LEVELS = ['easy', 'medium', 'hard'] as const
export type Level = (typeof LEVELS)[number]

export const LEVEL_LABELS: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' }

/** About what it takes to walk straight across so many rooms. Tiny mazes are capped, so that the scale keeps a length. */
const directScore = (rooms: number): number => Math.min(2 * Math.sqrt(rooms), 0.75 * rooms)

/** A score on a scale that suits every size: 0 for walking straight across, 1 for tracing every room. */
export const effortOf = (score: number, rooms: number): number =>
  (score - directScore(rooms)) / (rooms - directScore(rooms))

export const scoreAt = (effort: number, rooms: number): number =>
  directScore(rooms) + effort * (rooms - directScore(rooms))

const LEAST_EFFORT = { medium: 0.22, hard: 0.52 }

/** A long route alone is not hard, so each level also asks for some decisions. */
export function levelOf(score: number, decisions: number, rooms: number): Level {
  const effort = effortOf(score, rooms)
  const across = Math.sqrt(rooms)
  if (effort >= LEAST_EFFORT.hard && decisions >= Math.max(2, Math.floor(across / 3))) return 'hard'
  if (effort >= LEAST_EFFORT.medium && decisions >= Math.max(1, Math.floor(across / 10))) return 'medium'
  return 'easy'
}
