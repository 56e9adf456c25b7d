import type { Spread } from '../base/job-context'
import { Lane, type SpawnEngine } from './engines'
import type { JobName } from './jobs'

/** Each engine warms up by itself, so more than this gain little. */
const MOST_ENGINES = 8

/** Shares jobs out among engines that are started for them, one a core. Undefined where there is no second core. */
export function spreadOver(spawn: SpawnEngine, cores: number): Spread | undefined {
  if (cores < 2) return undefined
  return async <Output>(name: string, inputs: unknown[], progress: (done: number) => void) => {
    const lanes = Array.from({ length: Math.min(cores, MOST_ENGINES, inputs.length) }, () => new Lane('slow', spawn))
    const outputs: Output[] = []
    // One list for all, so whichever engine is free takes the next.
    const waiting = inputs.entries()
    let done = 0
    const work = async (lane: Lane): Promise<void> => {
      for (const [id, input] of waiting) {
        outputs[id] = (await lane.run({ id, name: name as JobName, input }, () => {})) as Output
        progress(++done / inputs.length)
      }
    }
    try {
      await Promise.all(lanes.map(work))
      return outputs
    } finally {
      for (const lane of lanes) lane.stop()
    }
  }
}
