import { InputError } from '../base/input-error'
import { FLOOR, OUTSIDE } from '../maze/cell'
import type { Box } from '../maze/geometry'
import { gridOf } from '../maze/grid-of'
import { createMaze, type Maze } from '../maze/maze'
import type { Mesh } from '../maze/mesh'
import type { Recipe } from '../maze/recipe'
import { shapeOf, type GridSize } from '../maze/shapes/list'
import { doorsOf, shutDoors } from './doors'
import { placeEndpoints, type Siting } from './endpoints'
import { onRimOf, type OnRim } from './on-rim'
import { buildBridges } from './outline/bridges'
import { islandsOf, type Island } from './outline/islands'
import { readMask } from './outline/mask'

/** The ground for a maze: its rooms, start and end, with no passages but those of the bridges. */
export interface Plot {
  maze: Maze
  /** Left out, every wall between two rooms is a door. */
  doors?: Uint8Array
  mayBeInPieces?: boolean
  /** The start and end may go elsewhere, where the level needs that. */
  otherEnds?: OnRim['ends']
}

/** The parts of the outline that do not touch. Null where every cell is a room. */
export function islandsIn({ mask }: Pick<Recipe, 'mask'>, size: GridSize & { mesh?: Mesh }): Island[] | null {
  if (mask) return islandsOf(readMask(mask, gridOf(size)), gridOf(size))
  return size.mesh ? [Int32Array.from(size.mesh.middles, ([cell]) => cell)] : null
}

export function layOutPlot(recipe: Siting, mesh?: Mesh, letters?: Box[]): Plot {
  const isScattered = mesh && shapeOf(recipe).isScattered
  const maze = createMaze(isScattered ? { shape: recipe.shape, rows: 1, cols: mesh.middles.length } : recipe)
  if (mesh) maze.mesh = mesh
  const islands = islandsIn(recipe, maze)
  if (islands) {
    if (islands.reduce((rooms, island) => rooms + island.length, 0) < 2) {
      throw new InputError('The outline is empty at this size: it must cover at least two rooms. Try a larger maze.')
    }
    maze.cells.fill(OUTSIDE)
    for (const island of islands) for (const cell of island) maze.cells[cell] = FLOOR
  }
  const onRim = mesh && onRimOf(maze, mesh, letters)
  placeEndpoints(maze, recipe, onRim)
  const hasFreeEnds = recipe.endpoints === 'corners' && !recipe.start && !recipe.end
  const bridgeCells = islands && islands.length > 1 ? buildBridges(maze, islands) : []
  if (bridgeCells.length === 0) return { maze, otherEnds: hasFreeEnds ? onRim?.ends : undefined }
  const doors = doorsOf(maze)
  for (const cell of bridgeCells) shutDoors(doors, gridOf(maze), cell)
  return { maze, doors }
}
