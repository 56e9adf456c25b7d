import { usualWaste } from '../analyze/difficulty/level'
import type { Difficulty } from '../analyze/difficulty/measure'
import type { Aim } from '../generate/tune/tune'

const HEAT = 3
const STEPS_PER_ROOM = 2000
const MOST_STEPS = 9_000_000

/** Where "easier" (`sign` -1) or "harder" (1) should take the waste: about half a level on. */
export function wasteOneStep(difficulty: Difficulty, sign: number): number {
  const step = Math.max(1, 0.9 * usualWaste(difficulty))
  return sign > 0 ? difficulty.waste + step : Math.max(difficulty.waste - step, difficulty.waste / 2)
}

/** How much "easier" or "harder" may change. */
export type Daring = 'few walls' | 'any branch' | 'the route too'

/** Gets the waste past a mark. With few walls, it takes the largest gains first. */
export const aimPast =
  (waste: number, sign: number, daring: Daring): Aim =>
  (ground) => {
    const missing = (wasted: number): number => Math.max(0, sign * (waste - wasted))
    const schedule = { heat: HEAT, tolerance: 0, budget: Math.min(MOST_STEPS, STEPS_PER_ROOM * ground.freeRooms) }
    const length = ground.routeRooms + sign * Math.max(2, ground.routeRooms / 4)
    const route = {
      ...schedule,
      length,
      lengthWeight: 8,
      mostLength: Infinity,
      retreat: 0,
      baitWeight: 0,
      spreadWeight: 0,
    }
    return {
      route: daring === 'the route too' ? route : undefined,
      branches: {
        ...schedule,
        // Harder must hold from both ends. For easier, one is enough.
        costOf: ({ forward, backward }) =>
          sign > 0
            ? missing(forward.waste) + missing(backward.waste)
            : missing(Math.min(forward.waste, backward.waste)),
        longestWay: () => Infinity,
        ...(daring === 'few walls' && { heat: -Math.sqrt(ground.rooms) / 8 }),
      },
    }
  }
