import type { Footprint } from '../draw/footprint'
import type { Level } from '../maze/level'
import type { Maze } from '../maze/maze'

/** What laying out needs to know of a maze. Finding it out reads every cell, so it is a job. */
export interface Measures {
  footprint: Footprint
  /** Null where there is no solution. */
  difficulty: { level: Level; score: number; stars: number } | null
  hasSeveralSolutions?: boolean
  hasSealedParts?: boolean
}

export interface Puzzle extends Measures {
  maze: Maze
  /** Its place in the document, from 1. Null where it is the only maze. */
  number: number | null
}

export const puzzlesOf = (mazes: readonly Maze[], surveys: readonly Measures[]): Puzzle[] =>
  mazes.map((maze, index) => ({ ...surveys[index], maze, number: mazes.length > 1 ? index + 1 : null }))
