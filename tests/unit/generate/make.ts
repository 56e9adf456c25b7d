import { generate } from '@shared/generate/generate'
import type { Settings } from '@shared/generate/settings'
import { countSides, isWalkable } from '@shared/maze/cell'
import { graphOf } from '@shared/maze/graph'
import type { Maze } from '@shared/maze/maze'
import { cellsReached } from '../../support/brute-force'

export const quietly = { progress() {} }
export const makeMany = (settings: Partial<Settings>) => generate({ seed: 1, ...settings }, quietly)
export const make = (settings: Partial<Settings>) => makeMany(settings)[0]

export const deadEndsIn = ({ cells }: Maze) => cells.filter((byte) => countSides(byte) === 1).length

/** A perfect maze has neither. */
export function faultsOf(maze: Maze) {
  const nodes = graphOf(maze).nodes.filter(isWalkable)
  const passages = nodes.reduce((sum, byte) => sum + countSides(byte), 0) / 2
  const reached = [...cellsReached(maze)].length
  return { sealed: maze.cells.filter(isWalkable).length - reached, loops: passages - nodes.length + 1 }
}
export const PERFECT = { sealed: 0, loops: 0 }
