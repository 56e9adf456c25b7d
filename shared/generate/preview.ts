import { measureDifficulty, type Difficulty } from '../analyze/difficulty/measure'
import type { JobContext } from '../base/job-context'
import type { Maze } from '../maze/maze'
import { buildMaze } from './build'
import { generateOnAllCores } from './generate'
import { notesOn } from './notes'
import { planOrders } from './plan'
import type { Settings } from './settings'

export interface Generated {
  mazes: Maze[]
  notes: string[]
}

export interface Preview extends Generated {
  difficulties: (Difficulty | null)[]
}

export async function generateWithNotes(
  settings: Settings,
  context: Pick<JobContext, 'progress' | 'spread'>,
): Promise<Generated> {
  const mazes = await generateOnAllCores(settings, context)
  return { mazes, notes: notesOn(mazes, settings) }
}

/** The first maze of the set that these settings give, and of a ramp the last too. */
export function preview(settings: Settings, { progress }: Pick<JobContext, 'progress'>): Preview {
  const mazes = planOrders(settings)
    .filter((_, index, { length }) => index === 0 || (settings.rampTo && index === length - 1))
    .map((order) => buildMaze(order, progress))
  return { mazes, notes: notesOn(mazes, settings), difficulties: mazes.map(measureDifficulty) }
}
