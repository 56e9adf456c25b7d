import type { Progress } from '../../base/job-context'
import type { Rng } from '../../base/rng'
import { FLOOR } from '../../maze/cell'
import type { Maze } from '../../maze/maze'
import type { Branching } from '../../maze/recipe'

export interface CarveOptions {
  branching: Branching
  progress: Progress
}

/** Carves a perfect maze into floor that is in one piece and has no passage yet. */
export type Carve = (maze: Maze, rng: Rng, options: CarveOptions) => void

/** A room with no passage yet, from a random place in the maze. */
export function randomRoom({ cells }: Maze, rng: Rng): number {
  const room = cells.indexOf(FLOOR, rng.below(cells.length))
  return room >= 0 ? room : cells.indexOf(FLOOR)
}
