import { measureDifficulty } from '../analyze/difficulty/measure'
import { survey } from '../analyze/survey'
import { InputError } from '../base/input-error'
import { IntList } from '../base/int-list'
import type { JobContext } from '../base/job-context'
import { Rng } from '../base/rng'
import { doorsOf, shutDoors } from '../generate/doors'
import { FLOOR, isFloor, isWalkable, NO_CELL, OUTSIDE, SOLID } from '../maze/cell'
import type { Box } from '../maze/geometry'
import { graphOf, nodesToCells } from '../maze/graph'
import { gridOf } from '../maze/grid-of'
import { copyMaze, type Maze } from '../maze/maze'
import { cellsSeen, flood } from '../solve/flood'
import { cameFrom } from '../solve/marks'
import { isBorder } from './block-roles'
import { mendPassages } from './mend-passages'
import { pin, regrow, tunedGrowth, type Free } from './regrow'

export interface RegenerateInput {
  maze: Maze
  /** By cell: not 0 where the maze may change. */
  region: Uint8Array
  seed: number
}

const FREE_ATTEMPTS = 2
const LEVEL_ATTEMPTS = 4
const MOST_CELLS_TRIED_AGAIN = 10_000
const WIDE_ATTEMPTS = 5
const MOST_ATTEMPTS = 8

/**
 * Grows a region anew, at the maze's own level. The walls around the region stay, and so do crossings.
 * What is kept can spoil an attempt, as when the new route runs through a loop there. Later attempts keep the old way to it.
 */
export function regenerate({ maze, region, seed }: RegenerateInput, context?: Pick<JobContext, 'progress'>): Maze {
  const rng = new Rng(seed)
  const { solutions, route } = survey(maze)
  const level = (solutions === 'one' && measureDifficulty(maze)?.level) || 'medium'
  const { ground, free } = prepare(maze, region)
  const wasReached = reachOf(maze)
  const ends = new Set(maze.ends)
  // A hard maze's traps depend on its route, which a new region can cut short.
  const mindsLevel = (level === 'hard' || level === 'expert') && maze.cells.length <= MOST_CELLS_TRIED_AGAIN
  let atOtherLevel: Maze | undefined

  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const grown = copyMaze(ground)
    regrow(grown, free, tunedGrowth(level, rng, context?.progress))
    const isReached = reachOf(grown)
    const lost: number[] = []
    for (let cell = 0; cell < region.length; cell++) {
      if (isReached[cell] || !isWalkable(grown.cells[cell])) continue
      // New floor that a working maze cannot reach is better left solid. While there is no route, it is work in progress.
      const isStray = maze.cells[cell] === SOLID && route !== null
      const mayFill = maze.style === 'blocks' && free[cell] && !ends.has(cell)
      if (isStray || (wasReached[cell] && mayFill)) grown.cells[cell] = SOLID
      else if (wasReached[cell]) lost.push(cell)
    }
    mendPassages(grown)
    if (lost.length === 0 && (solutions !== 'one' || survey(grown).solutions === 'one')) {
      if (!mindsLevel || measureDifficulty(grown)?.level === level) return grown
      atOtherLevel ??= grown
    }
    if (atOtherLevel && attempt >= LEVEL_ATTEMPTS) return atOtherLevel
    if (attempt >= FREE_ATTEMPTS) pinWaysTo(maze, free, [...lost, ...maze.ends.filter((end) => wasReached[end])])
    if (attempt === WIDE_ATTEMPTS) pinAllBut(maze, free, wasReached)
  }
  throw new InputError('That region cannot be regenerated without spoiling the maze. Select a larger one.')
}

/** Regenerates the cells whose centres lie in a box, or all the others. */
export function regenerateBox(
  { maze, box, part, seed }: { maze: Maze; box: Box; part: 'inside' | 'outside'; seed: number },
  context: Pick<JobContext, 'progress'>,
): Maze {
  const { size, geometry } = gridOf(maze)
  const region = new Uint8Array(size).fill(+(part === 'outside'))
  geometry.forEachCellIn(box, (cell) => {
    const [x, y] = [geometry.centreX(cell), geometry.centreY(cell)]
    if (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) region[cell] ^= 1
  })
  return regenerate({ maze, region, seed }, context)
}

/** Among thin walls, the region's solid cells become rooms. Among blocks, the border stays. */
export function prepare(maze: Maze, region: Uint8Array): { ground: Maze; free: Free } {
  if (maze.style === 'blocks') {
    const border = isBorder(maze)
    const free = maze.cells.map(
      (byte, cell) => +(region[cell] > 0 && (isFloor(byte) || (byte === SOLID && !border(cell)))),
    )
    return { ground: maze, free }
  }
  const cells = maze.cells.map((byte, cell) => (region[cell] && byte === SOLID ? FLOOR : byte))
  const rooms = cells.map((byte, cell) => (region[cell] && isFloor(byte) ? FLOOR : OUTSIDE))
  return { ground: { ...maze, cells }, free: doorsOf({ ...maze, cells: rooms }) }
}

function reachOf(maze: Maze): Uint8Array {
  if (maze.start === NO_CELL) return new Uint8Array(maze.cells.length)
  const graph = graphOf(maze)
  return cellsSeen(graph, flood(graph, 'everywhere').marks)
}

/** What was out of reach can hold a second end. */
function pinAllBut(maze: Maze, free: Free, wasReached: Uint8Array): void {
  const grid = gridOf(maze)
  for (let cell = 0; cell < free.length; cell++) {
    if (wasReached[cell]) continue
    if (maze.style === 'blocks') free[cell] = 0
    else shutDoors(free, grid, cell)
  }
}

/** Keeps the shortest ways from the start to some cells that it reaches. */
function pinWaysTo(maze: Maze, free: Free, targets: number[]): void {
  const graph = graphOf(maze)
  const { marks } = flood(graph, 'everywhere')
  const isPinned = new Uint8Array(graph.size)
  isPinned[graph.start] = 1
  for (const target of targets.filter((cell) => isFloor(maze.cells[cell]))) {
    const way = new IntList()
    let node = target
    for (; !isPinned[node]; node = cameFrom(graph, marks, node)) {
      isPinned[node] = 1
      way.push(node)
    }
    way.push(node)
    pin(maze, free, nodesToCells(graph, way.toArray()))
  }
}
