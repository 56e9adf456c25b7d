import { survey } from '../analyze/survey'
import { InputError } from '../base/input-error'
import type { JobContext, Progress } from '../base/job-context'
import { Rng } from '../base/rng'
import { carvePlot, inStyle } from '../generate/build'
import { conflictIn } from '../generate/conflicts'
import { areSpread } from '../generate/endpoints'
import { cellsOf, roomsOrCells } from '../generate/plan'
import { layOutPlot } from '../generate/plot'
import { CROSSING_BYTE, FLOOR, OUTSIDE } from '../maze/cell'
import { withDetails } from '../maze/details'
import { hasStartAndEnd, sameGrid, type Maze } from '../maze/maze'
import type { Recipe } from '../maze/recipe'
import { isSquare, shapeOf } from '../maze/shapes/list'
import { mendPassages } from './mend-passages'
import { prepare } from './regenerate'
import { regrow } from './regrow'

/** New walls from the maze's recipe. Its size, kind of wall, outline, start, ends and details stay as they are now. */
export function rollAgain(
  { maze, seed }: { maze: Maze; seed: number },
  { progress }: Pick<JobContext, 'progress'>,
): Maze {
  if (!maze.recipe) throw new InputError('This maze was not generated, so it has no settings to roll again.')
  const recipe = { ...maze.recipe, seed }
  delete recipe.setSeed
  // A recipe may come from a file, so it is checked as settings are.
  const conflict = conflictIn({ ...recipe, outline: undefined })
  if (conflict) throw new InputError(conflict)
  const rolled = hasGroundOf(recipe, maze) ? carveAgain(maze, recipe, progress) : rollOnGround(maze, recipe, progress)
  return withDetails(rolled, { ...maze, recipe })
}

const carveAgain = ({ mesh }: Maze, recipe: Recipe, progress: Progress): Maze =>
  inStyle(
    carvePlot({ ...layOutPlot(recipe, mesh), otherEnds: undefined }, recipe, new Rng(recipe.seed), progress),
    recipe.style,
  )

/** Whether nothing but its walls has been changed since it was generated. */
function hasGroundOf(recipe: Recipe, maze: Maze): boolean {
  const isSameSize = shapeOf(maze).isScattered
    ? recipe.shape === maze.shape
    : cellsOf(recipe, recipe.style) === maze.cells.length
  const fitsMesh = !maze.mesh || (recipe.style === 'walls' && (shapeOf(maze).isScattered || recipe.cols === maze.cols))
  if (!isSameSize || !fitsMesh || !hasStartAndEnd(maze) || maze.ends.length > 1) return false
  const plot = inStyle(layOutPlot(recipe, maze.mesh).maze, recipe.style)
  if (!sameGrid(plot, maze) || plot.cells.some((byte, cell) => (byte === OUTSIDE) !== (maze.cells[cell] === OUTSIDE)))
    return false
  if (recipe.endpoints === 'farthest') return areSpread(roomsOrCells(maze))
  return plot.start === maze.start && plot.ends[0] === maze.ends[0]
}

function rollOnGround(maze: Maze, recipe: Recipe, progress: Progress): Maze {
  const rng = new Rng(recipe.seed)
  const isBlocks = maze.style === 'blocks'
  const cells = maze.cells.map((byte) => (byte === CROSSING_BYTE ? FLOOR : byte))
  const uncrossed = { ...maze, cells }
  mendPassages(uncrossed)
  const { ground, free } = prepare(uncrossed, new Uint8Array(cells.length).fill(1))
  regrow(ground, free, {
    rng,
    makesLoops: recipe.loops > 0 || recipe.level === 'expert',
    complete(rooms, doors) {
      const texture: Recipe = {
        ...recipe,
        endpoints: 'corners',
        weave: isBlocks || !isSquare(rooms) ? 0 : recipe.weave,
        level: hasStartAndEnd(rooms) ? recipe.level : 'any',
      }
      rooms.cells = carvePlot({ maze: rooms, doors, mayBeInPieces: true }, texture, rng, progress).cells
    },
  })
  if (survey(ground).solutions === 'none')
    throw new InputError('The outline keeps the start and the end apart, so no maze can join them.')
  return ground
}
