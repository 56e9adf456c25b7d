import { InputError } from '../base/input-error'
import { BUILT_IN_OUTLINES } from '../figure/built-in'
import { FLOOR, OUTSIDE } from '../maze/cell'
import { gridOf } from '../maze/grid-of'
import { createMaze, type Maze } from '../maze/maze'
import type { Recipe } from '../maze/recipe'
import { doorsOf, shutDoors } from './doors'
import { placeEndpoints } from './endpoints'
import { buildBridges } from './outline/bridges'
import { islandsOf, lettersOf, withoutSpecks, type Island } from './outline/islands'
import { fitFigure, isLettering, readMask, type Mask } from './outline/mask'

/** The ground for a maze: its rooms, start and end, with no passages but those of the bridges. */
export interface Plot {
  maze: Maze
  /** Left out, every wall between two rooms is a door. */
  doors?: Uint8Array
  mayBeInPieces?: boolean
}

export function maskOf(recipe: Recipe): Mask | null {
  const grid = gridOf(recipe)
  if (recipe.outline) return withoutSpecks(fitFigure(BUILT_IN_OUTLINES[recipe.outline], recipe), grid)
  return recipe.mask ? readMask(recipe.mask, grid) : null
}

export function layOutPlot(recipe: Recipe): Plot {
  const maze = createMaze(recipe)
  const mask = maskOf(recipe)
  let islands: Island[] = []
  if (mask) {
    islands = islandsOf(mask, gridOf(maze))
    if (islands.reduce((rooms, island) => rooms + island.length, 0) < 2) {
      throw new InputError('The outline is empty at this size: it must cover at least two rooms. Try a larger maze.')
    }
    maze.cells = mask.map((letter) => (letter ? FLOOR : OUTSIDE))
  }
  const letters = mask && isLettering(recipe.mask) ? lettersOf(islands, mask) : []
  placeEndpoints(
    maze,
    recipe,
    letters.map(({ rooms }) => rooms),
  )
  const chain = [...new Set(letters.map(({ island }) => island))]
  const bridgeCells = islands.length > 1 ? buildBridges(maze, islands, chain) : []
  if (bridgeCells.length === 0) return { maze }
  const doors = doorsOf(maze)
  for (const cell of bridgeCells) shutDoors(doors, gridOf(maze), cell)
  return { maze, doors }
}
