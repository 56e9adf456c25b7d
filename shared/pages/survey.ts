import { measureDifficulty } from '../analyze/difficulty/measure'
import { survey } from '../analyze/survey'
import type { JobContext } from '../base/job-context'
import { footprintOf } from '../draw/footprint'
import type { Look } from '../maze/look'
import type { Maze } from '../maze/maze'
import type { Measures } from './puzzle'

export function surveyMazes(
  { mazes, look }: { mazes: Maze[]; look: Look },
  { progress }: Pick<JobContext, 'progress'>,
): Measures[] {
  return mazes.map((maze, index) => {
    progress(index / mazes.length)
    const measured = measureDifficulty(maze)
    const { solutions, unreachable } = survey(maze)
    return {
      hasSeveralSolutions: solutions === 'several',
      hasSealedParts: Boolean(unreachable),
      footprint: footprintOf(maze, look),
      difficulty: measured && { level: measured.level, score: measured.score, stars: measured.stars },
    }
  })
}
