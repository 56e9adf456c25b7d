import { InputError } from '../base/input-error'
import { IntList } from '../base/int-list'
import type { JobContext } from '../base/job-context'
import { NO_CELL } from '../maze/cell'
import { graphOf, nodesToCells, type Graph } from '../maze/graph'
import type { Maze } from '../maze/maze'
import { cellsSeen, flood } from './flood'
import { playbackOf, type Playback } from './playback'
import { SOLVERS, type SolverName } from './solvers'
import { Tracker } from './tracker'

export interface SolveInput {
  maze: Maze
  solver: SolverName
  /** Adds the fields of `Playback` to the solution. */
  record?: boolean
}

export interface Solution extends Partial<Playback> {
  /** `gave-up` means that there is a route, and this solver cannot find it. */
  outcome: 'solved' | 'no-route' | 'gave-up'
  /** Cells, from the start to an end. */
  route: Int32Array | null
  /** Why there is no route to show. */
  reason?: string
  /** With `no-route`: by cell, 1 where the start reaches. */
  reach?: Uint8Array
}

export function solve({ maze, solver, record }: SolveInput, context?: Pick<JobContext, 'progress'>): Solution {
  requireEndpoints(maze)
  const graph = graphOf(maze)
  const { run, whyItFails } = SOLVERS[solver]
  const visits = record ? new IntList() : null
  const route = run(graph, new Tracker(visits, context?.progress, maze.cells.length))
  return {
    ...(route ? { outcome: 'solved', route: nodesToCells(graph, route) } : explainFailure(graph, whyItFails)),
    ...(visits && playbackOf(nodesToCells(graph, visits.toArray()), maze.cells.length)),
  }
}

export function requireEndpoints({ start, ends }: Maze): void {
  const missing = [start === NO_CELL && 'no start', ends.length === 0 && 'no end'].filter(Boolean)
  if (missing.length > 0) throw new InputError(`The maze has ${missing.join(' and ')}.`)
}

function explainFailure(graph: Graph, whyItFails?: string): Solution {
  const { marks, nearestEnd } = flood(graph, 'end')
  if (nearestEnd !== NO_CELL) return { outcome: 'gave-up', route: null, reason: whyItFails }
  const reason = 'No route leads from the start to the end.'
  return { outcome: 'no-route', route: null, reason, reach: cellsSeen(graph, marks) }
}
