import { doorsOf } from '../generate/doors'
import { isFloor } from '../maze/cell'
import { copyMaze, type Maze } from '../maze/maze'
import type { Rng } from '../maze/rng'
import { aimAt, regrow } from '../reshape/regrow'
import { requireEndpoints } from '../solve/solve'
import { survey } from '../analyze/survey'
import { addBlocks } from './add-blocks'
import { addWalls } from './add-walls'

/** Keeps a shortest route and walls off the others. Loops that are no second solution stay. */
export function leaveOneSolution(maze: Maze, rng: Rng): void {
  requireEndpoints(maze)
  let state = survey(maze)
  if (state.solutions === 'several' && isOpenGround(maze, state.loops)) {
    const grown = copyMaze(maze)
    regrow(grown, whatIsOpen(maze), { rng, aim: aimAt('medium') })
    const grownState = survey(grown)
    if (grownState.route && Number(grownState.unreachable) <= Number(state.unreachable)) {
      maze.cells = grown.cells
      state = grownState
    }
  }
  if (maze.style === 'blocks') {
    if (state.route && state.solutions === 'several')
      maze.cells = addBlocks(maze, state.route, state.unreachable ?? 0, rng).cells
    return
  }
  // A wall that closes on a crossing makes a junction of it, which can need another round.
  for (; state.route && state.solutions === 'several'; state = survey(maze)) addWalls(maze, state.route, rng)
}

/** With hardly a wall to go by, the shortest route is a dull line, and a whole maze serves better. */
function isOpenGround({ cells, shape }: Maze, loops: number): boolean {
  const loopsPerOpenCell = { triangle: 0.5, square: 1, circle: 1, hex: 2 }[shape]
  return loops > 0.45 * loopsPerOpenCell * cells.reduce((floor, byte) => floor + +isFloor(byte), 0)
}

const whatIsOpen = (maze: Maze): Uint8Array =>
  maze.style === 'blocks'
    ? maze.cells.map((byte) => +isFloor(byte))
    : doorsOf(maze).map((sides, cell) => sides & maze.cells[cell])
