import { isWalkable } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { survey, type Survey } from './survey'

/** What a change would spoil, as in "it would …", or null. */
export type Spoils = (changed: Maze) => string | null

/** Holds changed mazes to what is good about this one: a solution, only one, and ends and floor within reach. */
export function guardQualities(maze: Maze, before: Survey = survey(maze)): Spoils {
  const wasReached = (cell: number): boolean => isWalkable(maze.cells[cell]) && !before.cutOff?.[cell]
  return (changed) => {
    const { solutions, cutOff } = survey(changed)
    if (before.route && solutions === 'none') return 'leave no solution'
    if (before.solutions === 'one' && solutions === 'several') return 'add a second solution'
    if (changed.ends.some((end) => cutOff?.[end] && wasReached(end))) return 'seal off an end'
    return cutOff?.some((isCutOff, cell) => isCutOff && wasReached(cell)) ? 'seal off a part' : null
  }
}
