import { measureDifficulty } from '../analyze/difficulty/measure'
import type { Progress } from '../base/job-context'
import { Rng } from '../base/rng'
import { toBlocks } from '../maze/blocks'
import { FLOOR, isFloor, OUTSIDE } from '../maze/cell'
import type { WallStyle } from '../maze/cells'
import { LEVELS } from '../maze/level'
import { copyMaze, type Maze } from '../maze/maze'
import type { Recipe } from '../maze/recipe'
import { shapeOf } from '../maze/shapes/list'
import { ALGORITHMS } from './algorithms/list'
import { doorsOf } from './doors'
import { spreadEndpoints } from './endpoints'
import { makeExpert } from './expert'
import { fitMesh, placed } from './fit/fit'
import { adoptTexture } from './grow'
import { addLoops } from './loops'
import { openBorder } from './openings'
import type { Order } from './plan'
import { layOutPlot, type Plot } from './plot'
import { aimAt, attemptsFor, missOf } from './tune/target'
import { tune } from './tune/tune'
import { placeCrossings } from './weave'

export function buildMaze({ recipe, figure, look, ...order }: Order, progress: Progress): Maze {
  const mesh = order.mesh ?? (figure || shapeOf(recipe).isScattered ? fitMesh(recipe, figure) : undefined)
  const rooms = carvePlot(
    layOutPlot(recipe, mesh, figure?.letters && placed(figure, recipe).letters),
    recipe,
    new Rng(recipe.seed),
    progress,
  )
  return { ...inStyle(rooms, recipe.style), recipe, ...(look && { look }) }
}

export function inStyle(rooms: Maze, style: WallStyle): Maze {
  if (style === 'walls') return rooms
  const blocks = toBlocks(rooms)
  openBorder(blocks)
  return blocks
}

/** A plot's rooms, with the recipe's texture and level. */
export function carvePlot(plot: Plot, recipe: Recipe, rng: Rng, progress: Progress): Maze {
  return recipe.level === 'any'
    ? attempt(plot, recipe, null, rng, progress).maze
    : nearestAttempt(plot, recipe, recipe.aim ?? LEVELS.indexOf(recipe.level), rng, progress)
}

/** Tuning a small maze can get stuck, and loops blur its result, so it gets several attempts. */
function nearestAttempt(plot: Plot, recipe: Recipe, aim: number, rng: Rng, progress: Progress): Maze {
  let nearest = plot.maze
  let least = Infinity
  const { mesh, cells } = plot.maze
  for (
    let made = 0;
    made === 0 || made + 1 <= attemptsFor(mesh?.middles.length ?? cells.length, least, !!mesh);
    made++
  ) {
    const ground = copyMaze(plot.maze)
    if (made > 0 && least >= 1 && plot.otherEnds) [ground.start, ...ground.ends] = plot.otherEnds(rng)
    const { maze, cost } = attempt({ ...plot, maze: ground }, recipe, aim, rng, progress)
    const difficulty = measureDifficulty(maze)
    const miss = difficulty ? missOf(difficulty, aim, cost) : Number.MAX_VALUE
    if (miss < least) [nearest, least] = [maze, miss]
  }
  return nearest
}

/** Carves the plot's own maze. `cost` is what tuning left. */
function attempt(
  plot: Plot,
  recipe: Recipe,
  aim: number | null,
  rng: Rng,
  progress: Progress,
): { maze: Maze; cost: number } {
  const { maze } = plot
  const spreads = recipe.endpoints === 'farthest'
  const { carve, needsRows } = ALGORITHMS[recipe.algorithm]
  const options = { branching: recipe.branching ?? 1, progress }
  const hasFixedParts = plot.doors || recipe.weave > 0 || (needsRows && (maze.mesh || maze.cells.includes(OUTSIDE)))
  // A plain maze of 16 million rooms should not pay for doors that nothing reads.
  const doors =
    hasFixedParts || aim !== null || recipe.loops > 0 ? (plot.doors?.slice() ?? doorsOf(maze)) : new Uint8Array()
  if (hasFixedParts) {
    const texture = maze.cells.map((byte) => (needsRows || plot.mayBeInPieces || isFloor(byte) ? FLOOR : OUTSIDE))
    carve({ ...maze, cells: texture, ...(needsRows && { mesh: undefined }) }, rng, options)
    if (recipe.weave > 0) placeCrossings(maze, doors, recipe.weave, rng)
    adoptTexture(maze, texture, doors, rng)
  } else {
    carve(maze, rng, options)
  }

  const tuning = { keepsEndsFarthest: spreads }
  const spread = (): void => {
    if (spreads) spreadEndpoints(maze, recipe)
  }
  spread()
  const cost = aim === null ? 0 : tune(maze, doors, aimAt(aim, tuning), rng, progress)
  if (aim !== null) spread()
  if (recipe.level === 'expert') makeExpert(maze, doors, rng, tuning)
  if (recipe.loops > 0) {
    addLoops(maze, doors, recipe.loops, rng, aim !== null)
    spread()
  }
  return { maze, cost }
}
