import type { Progress } from '../../base/job-context'
import type { Rng } from '../../base/rng'

/** Something that can be improved by small random changes. */
export interface Search {
  /** How far it is from what is wanted. */
  cost: number
  /** Rooms looked at so far: the clock that tuning runs by. */
  steps: number
  /** Tries one change, and keeps it only if the cost then lies below `limit`. */
  tryChange(limit: number): void
}

export interface Schedule {
  /** Counted in steps, never in time, so that a seed gives the same maze on any computer. */
  budget: number
  /** At first, a rise in cost of this much is accepted half of the time. At the last, none is. Below 0, a fall is asked for. */
  heat: number
  /** The search stops at this cost. */
  tolerance: number
}

const STAGES = 32
/** A rise of 0 is no gain, even where sums of fractions make it look like one. */
const LEAST_GAIN = 1e-6

/** Simulated annealing. */
export function anneal(search: Search, { budget, heat, tolerance }: Schedule, rng: Rng, progress?: Progress): void {
  for (let stage = 1; stage <= STAGES; stage++) {
    const done = stage / STAGES
    const warmth = heat * (1 - done)
    while (search.steps < done * budget && search.cost > tolerance) {
      // Each leading zero halves the odds. Math.exp would do the same, but engines round it differently.
      const bits = rng.bits()
      search.tryChange(search.cost + warmth * (Math.clz32(bits) + (bits & 255) / 256) - LEAST_GAIN)
    }
    progress?.(done)
  }
}
