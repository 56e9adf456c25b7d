import type { Level } from '../maze/level'
import type { Maze } from '../maze/maze'
import { measureDifficulty } from './difficulty/measure'
import { survey, type Survey } from './survey'

/** All but `loops` and `deadEnds` are null where they do not apply; those here need a route. */
export interface Analysis extends Omit<Survey, 'route' | 'cutOff'> {
  /** Moves on a shortest route. */
  steps: number | null
  decisions: number | null
  score: number | null
  /** In whole rooms. */
  waste: number | null
  /** To a tenth. */
  costlyTurns: number | null
  level: Level | null
  stars: number | null
}

export function analyze({ maze }: { maze: Maze }): Analysis {
  const { solutions, route, unreachable, loops, deadEnds } = survey(maze)
  const measured = route && measureDifficulty(maze)
  const { decisions = null, score = null, level = null, stars = null } = measured ?? {}
  const waste = measured && Math.round(measured.waste)
  const costlyTurns = measured && Math.round(10 * measured.costlyTurns) / 10
  const steps = route && route.length - 1
  return { solutions, steps, unreachable, loops, deadEnds, decisions, score, waste, costlyTurns, level, stars }
}
