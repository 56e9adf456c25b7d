import { InputError } from '../base/input-error'
import { checkCellCount, checkMazeCount, checkMeshCellCount, LIMITS } from '../base/limits'
import { Rng } from '../base/rng'
import type { Figure } from '../figure/figure'
import { latticeOf, roomsOf } from '../maze/blocks'
import { OUTSIDE } from '../maze/cell'
import type { WallStyle } from '../maze/cells'
import { countCells, gridOf } from '../maze/grid-of'
import { LEVELS } from '../maze/level'
import type { Maze } from '../maze/maze'
import type { Recipe } from '../maze/recipe'
import { type GridSize, shapeOf } from '../maze/shapes/list'
import { conflictIn } from './conflicts'
import { placed } from './fit/fit'
import { withoutSpecks } from './outline/islands'
import { maskWithin, writeMask } from './outline/mask'
import type { Outline, Settings } from './settings'
import { sizeForFigure, usualSize } from './size'

/** Above this, a maze is not tuned unless a level is asked for. */
const MOST_ROOMS_TUNED_BY_DEFAULT = 10_000

/** One maze to be made. */
export interface Order extends Pick<Maze, 'look' | 'mesh'> {
  recipe: Recipe
  /** Left out where the recipe's mask stands in for it. */
  figure?: Figure
}

/** On a white floor, the gap between two letters looks like one more corridor. */
const LETTERING_LOOK = { turnsPage: true, floorColour: '#d9e0fb' }

/** An order for each maze, with every default filled in. The first has the seed, and the others draw theirs from it. */
export function planOrders(settings: Settings): Order[] {
  const { seed, count = 1, style = 'walls', loops = 0, weave = 0, branching, start, end } = settings
  if (!Number.isInteger(count) || count < 1)
    throw new InputError(`The count is a whole number from 1 up, not ${count}.`)
  checkMazeCount(count)
  const conflict = conflictIn(settings)
  if (conflict) throw new InputError(conflict)

  const outline = trimmed(settings.outline)
  const sizeAt = sizing(settings, outline)
  const isPlain = settings.algorithm || branching || countCells(sizeAt(1)) > MOST_ROOMS_TUNED_BY_DEFAULT
  const level = settings.level ?? (isPlain ? 'any' : 'medium')
  const isLabyrinth = shapeOf(sizeAt(1)).round && level !== 'any' && !outline
  const endpoints = settings.endpoints ?? (isLabyrinth ? 'centre' : 'corners')
  const from = level === 'any' ? 1 : LEVELS.indexOf(level)
  const rise = settings.rampTo ? LEVELS.indexOf(settings.rampTo) - from : 0
  const aims = Array.from({ length: count }, (_, index) => from + (rise * index) / Math.max(1, count - 1))
  const sizes = aims.map(sizeAt)
  for (const size of sizes) if (countCells(size) < 2) throw new InputError('A maze needs at least 1 × 2 rooms.')
  checkCellCount(sizes.reduce((sum, size) => sum + cellsOf(size, style), 0))

  const makesWay = settings.rampTo === 'expert' && countCells(sizes[0]) === countCells(sizes[count - 1])
  const outlines = new Map<string, Pick<Recipe, 'outline' | 'mask'>>()
  const figure = outline?.kind === 'figure' ? outline.figure : undefined
  const mesh = outline?.kind === 'painted' && style === 'walls' ? outline.maze.mesh : undefined
  const look = { ...(figure?.letters && LETTERING_LOOK), ...settings.look }
  const hasMesh = (size: GridSize): boolean => !!mesh || !!shapeOf(size).isScattered || (!!figure && isCut(size, style))
  checkMeshCellCount(sizes.filter(hasMesh).reduce((sum, size) => sum + countCells(size), 0))
  const seeds = new Rng(seed)
  return sizes.map((size, index) => {
    const key = `${size.rows} ${size.cols}`
    if (!outlines.has(key)) outlines.set(key, outlineFields(outline, size, style))
    const aim = Math.round(1000 * (makesWay ? shortOfExpert(aims[index], from) : aims[index])) / 1000
    const recipe: Recipe = {
      ...size,
      cols: shapeOf(size).round ? gridOf(size).cols : size.cols,
      style,
      seed: index === 0 ? seed : seeds.bits() >>> 1,
      ...(count > 1 && { setSeed: seed }),
      level: level === 'any' ? level : LEVELS[Math.round(aim)],
      ...(Number.isInteger(aim) ? {} : { aim }),
      algorithm: settings.algorithm ?? 'depth-first',
      ...(branching && { branching }),
      loops,
      weave,
      endpoints,
      ...(start && { start }),
      ...(end && { end }),
      ...outlines.get(key),
    }
    return {
      recipe,
      ...(mesh && { mesh }),
      ...(figure && !recipe.mask && { figure }),
      ...(Object.keys(look).length > 0 && { look }),
    }
  })
}

/**
 * Expert scores little more than the best hard maze of its size. So on the way there the hard ones hold back, or sorting by score
 * would mix the two.
 */
function shortOfExpert(aim: number, from: number): number {
  if (aim <= 1 || aim >= 2.5) return aim
  const first = Math.max(1, from)
  const least = from < 2 ? 1 : 1.5
  return least + ((aim - first) / (2.5 - first)) * (1.55 - least)
}

/** The cells that a maze of so many rooms has. */
export const cellsOf = (size: GridSize, style: WallStyle): number =>
  style === 'blocks' ? (2 * size.rows + 1) * (2 * size.cols + 1) : countCells(size)

/** The size that these settings come to, between easy (aim 0) and expert (3). */
export const sizeFor = (settings: Settings, aim: number): GridSize => sizing(settings, trimmed(settings.outline))(aim)

/** Blocks become rooms. */
const trimmed = (outline?: Outline): Outline | undefined =>
  outline?.kind === 'painted' ? { ...outline, maze: roomsOrCells(outline.maze) } : outline

/** Blocks that lie on no lattice give a room for each block. */
export function roomsOrCells(maze: Maze): Maze {
  const lattice = latticeOf(maze)
  return lattice ? roomsOf(maze, lattice) : maze
}

/** The size of a maze for each aim. */
function sizing({ shape = 'square', rows, cols, space }: Settings, outline?: Outline): (aim: number) => GridSize {
  const always = (size: GridSize) => (): GridSize => size
  if (outline?.kind === 'painted')
    return always({ shape: outline.maze.shape, rows: outline.maze.rows, cols: outline.maze.cols })
  const given = rows ?? cols
  // The size of text follows from its letters.
  if (given !== undefined && !outline?.figure.letters)
    return always({ shape, rows: rows ?? given, cols: cols ?? given })
  return (aim) => (outline ? sizeForFigure(shape, aim, outline.figure, space) : usualSize(shape, aim))
}

/** Whether the cells are cut to a figure's curves. Blocks cannot be, and on a huge grid nobody could see it. */
const isCut = (size: GridSize, style: WallStyle): boolean => style === 'walls' && countCells(size) <= LIMITS.meshCells

function outlineFields(
  outline: Outline | undefined,
  size: GridSize,
  style: WallStyle,
): Pick<Recipe, 'outline' | 'mask'> {
  if (!outline) return {}
  if (outline.kind === 'painted')
    return { mask: writeMask(outline.maze.cells.map((byte) => (byte === OUTSIDE ? 0 : 1))) }
  const named = outline.name === undefined ? {} : { outline: outline.name }
  if (isCut(size, style)) return named
  return { ...named, mask: writeMask(withoutSpecks(maskWithin(placed(outline.figure, size).body, size), gridOf(size))) }
}
