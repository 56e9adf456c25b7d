import { measureDifficulty } from '../analyze/difficulty/measure'
import { counted, formatCount } from '../base/counts'
import { InputError } from '../base/input-error'
import type { JobContext, Progress } from '../base/job-context'
import { Rng } from '../base/rng'
import { countCells } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import { buildMaze } from './build'
import { planOrders, type Order } from './plan'
import type { Settings } from './settings'

/** After so many repeats in a row, there is taken to be no new maze left. */
const MOST_REPEATS = 200
/** Tuning fewer rooms takes less time than starting threads does. */
const LEAST_ROOMS_SPREAD = 12_000

/** Distinct mazes. A ramp's scores never fall. */
export function generate(settings: Settings, { progress }: Pick<JobContext, 'progress'>): Maze[] {
  return completeSet(settings, planOrders(settings), [], progress)
}

/** The same mazes as `generate` gives, on all the cores where that is quicker. */
export async function generateOnAllCores(
  settings: Settings,
  { progress, spread }: Pick<JobContext, 'progress' | 'spread'>,
): Promise<Maze[]> {
  const orders = planOrders(settings)
  const tunedRooms = orders.reduce((sum, { recipe }) => sum + (recipe.level === 'any' ? 0 : countCells(recipe)), 0)
  if (!spread || orders.length === 1 || tunedRooms < LEAST_ROOMS_SPREAD)
    return completeSet(settings, orders, [], progress)
  return completeSet(settings, orders, await spread<Maze>('buildMaze', orders, progress), () => {})
}

/** Builds those that are not yet `built`, and then another in the place of each repeat. */
function completeSet(settings: Settings, orders: Order[], built: Maze[], progress: Progress): Maze[] {
  if (orders.length === 1) return [buildMaze(orders[0], progress)]
  const spareSeeds = new Rng(settings.seed + 1)
  const seen = new Set<number>()
  // Another attempt at the same maze must not send the progress bar back.
  let reported = 0
  const report = (done: number): void => progress((reported = Math.max(reported, (seen.size + done) / orders.length)))
  const mazes = orders.map((order, index) => {
    for (let repeats = 0, { seed } = order.recipe; repeats < MOST_REPEATS; repeats++, seed = spareSeeds.bits() >>> 1) {
      const maze = (repeats === 0 && built[index]) || buildMaze({ ...order, recipe: { ...order.recipe, seed } }, report)
      const key = fingerprint(maze)
      if (seen.has(key)) continue
      seen.add(key)
      report(0)
      return maze
    }
    throw new InputError(
      `These settings gave only ${counted(seen.size, 'different maze')}, ` +
        `not ${formatCount(orders.length)}. Ask for fewer, or for a larger size.`,
    )
  })
  return settings.rampTo ? sortedByScore(mazes) : mazes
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
