import type { Puzzle } from '../pages/puzzle'

/** A maze with no solution has no score, and goes last. */
const scoreOf = ({ difficulty }: Puzzle): number => difficulty?.score ?? Number.MAX_VALUE

export const sortedByScore = (puzzles: Puzzle[]): Puzzle[] => puzzles.toSorted((a, b) => scoreOf(a) - scoreOf(b))

/** The first that is easier than the one before it. */
export const firstOutOfOrder = (puzzles: Puzzle[]): Puzzle | undefined =>
  puzzles.find((puzzle, at) => at > 0 && scoreOf(puzzle) < scoreOf(puzzles[at - 1]))
