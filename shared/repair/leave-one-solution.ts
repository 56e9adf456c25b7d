import { guardQualities } from '../analyze/qualities'
import { survey } from '../analyze/survey'
import type { Rng } from '../base/rng'
import { doorsOf } from '../generate/doors'
import { isFloor } from '../maze/cell'
import { graphOf } from '../maze/graph'
import { copyMaze, type Maze } from '../maze/maze'
import { shapeOf } from '../maze/shapes/list'
import { regrow, tunedGrowth } from '../reshape/regrow'
import { shortest } from '../solve/shortest'
import { requireEndpoints } from '../solve/solve'
import { addBlocks } from './add-blocks'
import { addWalls } from './add-walls'
import { openWaysToOtherEnds } from './other-ends'

/** Keeps a shortest route and walls off the others. Loops that are no second solution stay. */
export function leaveOneSolution(maze: Maze, rng: Rng, attempt: number): void {
  requireEndpoints(maze)
  let state = survey(maze)
  if (state.solutions === 'several' && isOpenGround(maze, state.loops)) {
    const grown = copyMaze(maze)
    regrow(grown, whatIsOpen(maze), tunedGrowth('medium', rng))
    if (!guardQualities(maze, state)(grown)) {
      maze.cells = grown.cells
      state = survey(maze)
    }
  }
  if (state.solutions !== 'several' || !state.route) return
  // The route to the nearest end may leave no way on to the others, so later attempts try each end in turn.
  const other = attempt > 0 && shortest({ ...graphOf(maze), ends: [maze.ends[attempt % maze.ends.length]] })
  const route = other ? other.subarray(0, other.findIndex((node) => maze.ends.includes(node)) + 1) : state.route
  keepOnly(route, maze, rng)
}

/** Makes a route the only solution. */
export function keepOnly(route: Int32Array, maze: Maze, rng: Rng): void {
  openWaysToOtherEnds(maze, route)
  if (maze.style === 'blocks') return void (maze.cells = addBlocks(maze, route, rng).cells)
  addWalls(maze, route, rng)
  // A wall that closes on a crossing makes a junction of it, which can need another round.
  for (let state = survey(maze); state.route && state.solutions === 'several'; state = survey(maze))
    addWalls(maze, state.route, rng)
}

/** With hardly a wall to go by, the shortest route is a dull line, and a whole maze serves better. */
function isOpenGround({ cells, shape }: Maze, loops: number): boolean {
  const loopsPerOpenCell = shapeOf({ shape }).usualSides / 2 - 1
  return loops > 0.45 * loopsPerOpenCell * cells.reduce((floor, byte) => floor + +isFloor(byte), 0)
}

const whatIsOpen = (maze: Maze): Uint8Array =>
  maze.style === 'blocks'
    ? maze.cells.map((byte) => +isFloor(byte))
    : doorsOf(maze).map((sides, cell) => sides & maze.cells[cell])
