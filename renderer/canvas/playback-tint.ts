import { firstSide, isFloor, OPEN_SIDES } from '@shared/maze/cell'
import { neighbour } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'
import type { Playback } from '@shared/solve/playback'
import type { SolverEntry } from '@shared/solve/solvers'
import type { Tint } from './scene'

const VISITED = ['#dcdafd', '#aaa4fa']
const FILLED = ['#b4b8c4', '#8d92a3']
const SEARCHED = [VISITED[0], '#fde68a']
/** The last few per cent of a walker's visits are darker, to show where it is working. */
const FRESH_SHARE = 0.02

/** A solver's run after so many visits. A search also shows the cells that it could take up next. */
export function playbackTint(
  maze: Maze,
  { visits, firstVisits }: Playback,
  position: number,
  kind: SolverEntry['visit'],
): Tint {
  const isVisited = (cell: number): boolean => firstVisits[cell] !== 0 && firstVisits[cell] <= position
  if (kind !== 'search') {
    const freshFrom = position === visits.length ? Infinity : position - FRESH_SHARE * visits.length
    const shadeOf = (cell: number): number => (!isVisited(cell) ? 0 : firstVisits[cell] > freshFrom ? 2 : 1)
    return { colours: kind === 'fill' ? FILLED : VISITED, shadeOf }
  }
  const grid = gridOf(maze)
  function isWaiting(cell: number): boolean {
    for (let rest = maze.cells[cell] & OPEN_SIDES; rest; rest &= rest - 1) {
      const next = neighbour(grid, cell, firstSide(rest))
      // A crossing may have been visited along its other corridor.
      if (isVisited(next) && isFloor(maze.cells[next])) return true
    }
    return false
  }
  const isOver = position === visits.length
  return { colours: SEARCHED, shadeOf: (cell) => (isVisited(cell) ? 1 : !isOver && isWaiting(cell) ? 2 : 0) }
}
