import { measureDifficulty, type Difficulty } from '../analyze/difficulty/measure'
import type { JobContext } from '../job-context'
import type { Maze } from '../maze/maze'
import { generate } from './generate'
import { notesOn } from './notes'
import type { Settings } from './settings'

export interface Generated {
  mazes: Maze[]
  notes: string[]
}

export interface Preview extends Generated {
  difficulties: (Difficulty | null)[]
}

export function generateWithNotes(settings: Settings, context: Pick<JobContext, 'progress'>): Generated {
  const mazes = generate(settings, context)
  return { mazes, notes: notesOn(mazes) }
}

/** The first maze of these settings, or of a ramp one from each end. */
export function preview(settings: Settings, context: Pick<JobContext, 'progress'>): Preview {
  const generated = generateWithNotes({ ...settings, count: settings.rampTo ? 2 : 1 }, context)
  return { ...generated, difficulties: generated.mazes.map(measureDifficulty) }
}
