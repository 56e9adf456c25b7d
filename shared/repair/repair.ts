import { guardQualities } from '../analyze/qualities'
import { InputError } from '../base/input-error'
import type { JobContext } from '../base/job-context'
import { Rng } from '../base/rng'
import { copyMaze, type Maze } from '../maze/maze'
import { connect } from './connect'
import type { RepairKind } from './kinds'
import { leaveOneSolution } from './leave-one-solution'
import { makeSolvable } from './make-solvable'
import { retune } from './retune'

const MENDERS = { 'make-solvable': makeSolvable, 'leave-one-solution': leaveOneSolution, connect }
const MOST_ATTEMPTS = 4

/** A new maze on the same grid, with the same start and ends and all its good qualities. Otherwise it says why not. */
export function repair(
  { maze, kind, seed }: { maze: Maze; kind: RepairKind; seed: number },
  context?: Pick<JobContext, 'progress'>,
): Maze {
  if (kind === 'easier' || kind === 'harder') return retune(maze, kind, seed, context?.progress)
  const spoils = guardQualities(maze)
  const rng = new Rng(seed)
  for (let attempt = 0; ; attempt++) {
    const mended = copyMaze(maze)
    MENDERS[kind](mended, rng, attempt)
    const harm = spoils(mended)
    if (!harm) return mended
    if (attempt === MOST_ATTEMPTS - 1) throw new InputError(`Nothing was changed, because that would ${harm}.`)
  }
}
