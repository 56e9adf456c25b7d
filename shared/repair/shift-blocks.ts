import { downhillTo, routeDown } from '../analyze/difficulty/downhill'
import { measureDifficulty } from '../analyze/difficulty/measure'
import type { Spoils } from '../analyze/qualities'
import type { Rng } from '../base/rng'
import { randomSide, SQUARE_SIDES } from '../generate/sides'
import { FLOOR, kindOf, NO_CELL, SOLID } from '../maze/cell'
import { Edit } from '../maze/edit'
import { graphOf } from '../maze/graph'
import { innerSidesOf, neighbour } from '../maze/grid'
import { copyMaze, type Maze } from '../maze/maze'

/** Each try measures the whole maze, so the budget is in blocks looked at. */
const MOST_STEPS = 6_000_000
const MOST_TRIES = 3000
const LEAST_TRIES = 12
const LONGEST_RUN = 12

/**
 * Tunes blocks that lie on no lattice, and so have no doors. It cuts through a wall near the route, builds a wall across the
 * route, or both, and keeps what moves the score toward `score` (up for `sign` 1, down for -1) and spoils nothing.
 */
export function shiftBlocks(source: Maze, score: number, sign: number, spoils: Spoils, rng: Rng): Maze {
  const maze = copyMaze(source)
  const graph = graphOf(maze)
  const routeNow = (): Int32Array => routeDown(graph, downhillTo(graph, maze.ends), maze.start)
  let route = routeNow()
  let now = measureDifficulty(maze)

  const isInside = (cell: number): boolean => cell !== NO_CELL && innerSidesOf(graph.grid, cell) === SQUARE_SIDES
  /** Goes straight on from a random room of the route, and changes the first run of blocks of one kind that it meets. */
  const changeRun = (edit: Edit, from: number, to: number): number => {
    let cell = route[rng.below(route.length)]
    const side = randomSide(SQUARE_SIDES, rng)
    const isKind = (): boolean => kindOf(maze.cells[cell]) === from
    while (isInside(cell) && !isKind()) cell = neighbour(graph, cell, side)
    const run: number[] = []
    for (; cell !== NO_CELL && isKind() && run.length < LONGEST_RUN; cell = neighbour(graph, cell, side)) run.push(cell)
    // The border stays whole.
    if (from === SOLID && !run.every(isInside)) return 0
    for (const block of run) edit.setKind(block, to)
    return run.filter((block) => kindOf(maze.cells[block]) === to).length
  }

  const tries = Math.max(LEAST_TRIES, Math.min(MOST_TRIES, MOST_STEPS / maze.cells.length))
  for (let tried = 0; now && tried < tries && sign * (score - now.score) > 0; tried++) {
    const edit = new Edit(maze)
    const opened = sign < 0 || rng.below(2) ? changeRun(edit, SOLID, FLOOR) : 0
    const closed = sign > 0 || rng.below(2) ? changeRun(edit, FLOOR, SOLID) : 0
    const next = opened + closed > 0 ? measureDifficulty(maze) : null
    // In open ground one wall changes nothing, so walls that do no harm may stand.
    const helps = next && sign * (next.score - now.score) >= (opened === 0 && sign > 0 ? 0 : 1)
    if (helps && !spoils(maze)) {
      now = next
      route = routeNow()
    } else {
      edit.rollBack()
    }
  }
  return maze
}
