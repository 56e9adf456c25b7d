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
  level: Level | null
}

export function analyze({ maze }: { maze: Maze }): Analysis {
  const { solutions, route, unreachable, loops, deadEnds } = survey(maze)
  const { decisions = null, score = null, level = null } = (route && measureDifficulty(maze)) ?? {}
  return { solutions, steps: route && route.length - 1, unreachable, loops, deadEnds, decisions, score, level }
}
