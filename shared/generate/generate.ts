import { measureDifficulty } from '../analyze/difficulty/measure'
import { counted, formatCount } from '../counts'
import { InputError } from '../input-error'
import type { JobContext } from '../job-context'
import type { Maze } from '../maze/maze'
import { Rng } from '../maze/rng'
import { buildMaze } from './build'
import { conflictIn } from './conflicts'
import { planRecipes } from './plan'
import type { Recipe } from './recipe'
import type { Settings } from './settings'

type Context = Pick<JobContext, 'progress'>

/** After so many repeats in a row, there is taken to be no new maze left. */
const MOST_REPEATS = 200

/** Distinct mazes. The first uses the seed as it is, and the others draw theirs from it. A ramp's scores never fall. */
export function generate(settings: Settings, { progress }: Context): Maze[] {
  const recipes = planRecipes(settings)
  const seeds = new Rng(settings.seed)
  const mazes: Maze[] = []
  // Another attempt at the same maze must not send the progress bar back.
  let reported = 0
  const report = (done: number): void =>
    progress((reported = Math.max(reported, (mazes.length + done) / recipes.length)))
  const seen = new Set<number>()
  for (let seed = settings.seed, repeats = 0; mazes.length < recipes.length; seed = seeds.bits() >>> 1) {
    const maze = buildMaze({ ...recipes[mazes.length], seed }, report)
    if (recipes.length === 1) return [maze]
    const key = fingerprint(maze)
    if (!seen.has(key)) {
      seen.add(key)
      repeats = 0
      mazes.push(maze)
      report(0)
    } else if (++repeats === MOST_REPEATS) {
      throw new InputError(
        `These settings gave only ${counted(mazes.length, 'different maze')}, ` +
          `not ${formatCount(recipes.length)}. Ask for fewer, or for a larger size.`,
      )
    }
  }
  return settings.rampTo ? sortedByScore(mazes) : mazes
}

/** Another maze with the same settings. */
export function rollAgain(
  { recipe, seed, title = '' }: { recipe: Recipe; seed: number; title?: string },
  { progress }: Context,
): Maze {
  // A recipe may come from a file, so it is checked as settings are.
  const conflict = conflictIn({ ...recipe, seed, outline: undefined })
  if (conflict) throw new InputError(conflict)
  return { ...buildMaze({ ...recipe, seed }, progress), title }
}

function sortedByScore(mazes: Maze[]): Maze[] {
  return mazes
    .map((maze) => ({ maze, score: measureDifficulty(maze)?.score ?? 0 }))
    .sort((a, b) => a.score - b.score)
    .map(({ maze }) => maze)
}

/** FNV-1a. Two different mazes that happen to share it only cost another roll. */
function fingerprint({ cells }: Maze): number {
  let hash = 0x811c9dc5
  for (let cell = 0; cell < cells.length; cell++) hash = Math.imul(hash ^ cells[cell], 0x01000193)
  return hash
}
