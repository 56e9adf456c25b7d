import { measureDifficulty } from '../analyze/difficulty/measure'
import { formatCount } from '../base/counts'
import { LEVELS } from '../maze/level'
import type { Maze } from '../maze/maze'
import { islandsIn } from './plot'
import type { Settings } from './settings'

/** What someone who has just generated these mazes should be told: where they are not quite what was asked for. */
export function notesOn(mazes: Maze[], { level }: Pick<Settings, 'level'>): string[] {
  const notes: string[] = []
  const recipe = mazes.at(-1)?.recipe
  const islands = (recipe?.mask && islandsIn(recipe, { ...recipe, mesh: mazes.at(-1)?.mesh })?.length) || 1
  if (islands > 1) notes.push(`The outline has ${formatCount(islands)} separate parts, which are joined by bridges.`)

  const misses = (level ? mazes : []).flatMap((maze) => {
    // Between two levels, either is right.
    const asked = maze.recipe?.aim === undefined && LEVELS.find((level) => level === maze.recipe?.level)
    const measured = asked && measureDifficulty(maze)?.level
    // Loops that were asked for can make a hard maze an expert one.
    const isAsAsked = measured === asked || (asked === 'hard' && measured === 'expert')
    return measured && !isAsAsked ? [{ asked, measured }] : []
  })
  if (misses.length > 0) {
    const [{ asked, measured }] = misses
    notes.push(
      mazes.length === 1
        ? `These settings do not reach ${asked}. This is the nearest, and it measures ${measured}.`
        : `${formatCount(misses.length)} of the ${formatCount(mazes.length)} mazes could not reach their level with these settings.`,
    )
  }
  return notes
}
