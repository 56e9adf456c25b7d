import { retune } from '../generate/retune'
import type { JobContext } from '../job-context'
import { copyMaze, type Maze } from '../maze/maze'
import { Rng } from '../maze/rng'
import { connect } from './connect'
import type { RepairKind } from './kinds'
import { leaveOneSolution } from './leave-one-solution'
import { makeSolvable } from './make-solvable'

const MENDERS = { 'make-solvable': makeSolvable, 'leave-one-solution': leaveOneSolution, connect }

/** A new maze on the same grid, with the same start and ends. */
export function repair(
  { maze, kind, seed }: { maze: Maze; kind: RepairKind; seed: number },
  context?: Pick<JobContext, 'progress'>,
): Maze {
  if (kind === 'easier' || kind === 'harder') return retune(maze, kind, seed, context?.progress)
  const mended = copyMaze(maze)
  MENDERS[kind](mended, new Rng(seed))
  return mended
}
