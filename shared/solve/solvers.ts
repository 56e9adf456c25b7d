import { aStar } from './a-star'
import { deadEndFilling } from './dead-end-filling'
import { depthFirst } from './depth-first'
import { shortest } from './shortest'
import type { Solver } from './solver'
import { tremaux } from './tremaux'
import { wallFollower } from './wall-follower'

export interface SolverEntry {
  label: string
  description: string
  /** What a visit is: a cell that a search takes up, a step of a walker who may come by again, or a cell filled in. */
  visit: 'search' | 'walk' | 'fill'
  findsShortest: boolean
  /** Why it can miss a route that exists. The others never do. */
  whyItFails?: string
  run: Solver
}

export const VISIT_WORDS = { search: 'visited', walk: 'visited', fill: 'filled' } as const

const solvers = {
  shortest: {
    label: 'Breadth first',
    description: 'Spreads out evenly from the start, so its route is a shortest one.',
    visit: 'search',
    findsShortest: true,
    run: shortest,
  },
  'depth-first': {
    label: 'Depth first',
    description: 'Tries up, down, left and right, and backs out of dead ends.',
    visit: 'search',
    findsShortest: false,
    run: depthFirst,
  },
  'a-star': {
    label: 'A*',
    description: 'Looks first where the end seems nearest, and still finds a shortest route.',
    visit: 'search',
    findsShortest: true,
    run: aStar,
  },
  'dead-end-filling': {
    label: 'Dead-end filling',
    description: 'Fills in every dead end, and takes the shortest way through what is left.',
    visit: 'fill',
    findsShortest: true,
    run: deadEndFilling,
  },
  'wall-follower': {
    label: 'Wall follower',
    description: 'Keeps its left hand on the wall. A loop can defeat it.',
    visit: 'walk',
    findsShortest: false,
    whyItFails:
      'The wall follower came back to where it began, because its wall does not lead past the end. ' +
      'The maze has a solution, which any other solver will find.',
    run: wallFollower,
  },
  tremaux: {
    label: 'Trémaux',
    description: 'Marks each passage as it walks, and never takes one more than twice.',
    visit: 'walk',
    findsShortest: false,
    run: tremaux,
  },
} satisfies Record<string, SolverEntry>

export type SolverName = keyof typeof solvers
export const SOLVERS: Record<SolverName, SolverEntry> = solvers
export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[]
