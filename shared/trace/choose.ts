import type { Doubt } from '../base/doubt'
import { latticeOf } from '../maze/blocks'
import { rimOf } from '../maze/border-gaps'
import { isFloor } from '../maze/cell'
import { graphOf } from '../maze/graph'
import { hasStartAndEnd, type Maze } from '../maze/maze'
import { shortest } from '../solve/shortest'
import type { Fit } from './fit-grid'

/** One way to see the picture that a grid fits. */
export interface Candidate extends Fit {
  isLightOnDark: boolean
  isShaped: boolean
  /** Gaps in the border. Infinity where it has no border. */
  openings: number
  doubts: Doubt[]
}

export const MOST_OPENINGS = 4

export const countFloor = ({ cells }: Maze): number => cells.reduce((sum, byte) => sum + Number(isFloor(byte)), 0)

/**
 * The first that is plainly a maze. One with a corridor right round it may be a frame round the real maze, or the dark
 * ground round a light one, so it is kept only until something better comes.
 */
export function choose(usual: Iterable<Candidate>, inverse: Iterable<Candidate> = []): Candidate | null {
  let fallback: Candidate | null = null
  for (const candidate of usual) {
    const { blocks, openings } = candidate
    const isPlain = fallback && !candidate.isShaped ? isWholeMaze(candidate) : openings === 2 || !hasRingRoad(blocks)
    if (openings <= MOST_OPENINGS && isPlain) return candidate
    fallback ??= candidate
  }
  for (const candidate of inverse) {
    const { blocks, openings, isThin, doubts } = candidate
    if (openings > MOST_OPENINGS || !(isWholeMaze(candidate) || (!fallback && hasRoute(blocks)))) continue
    if (fallback?.openings === 0 && openings === 0 && !isThin) {
      doubts.push({ message: 'The light cells were read as walls, but the dark ones could be.', remedy: 'invert' })
    }
    return candidate
  }
  return fallback
}

const hasRoute = (blocks: Maze): boolean => hasStartAndEnd(blocks) && shortest(graphOf(blocks)) !== null

/** Whether the cells just inside the border are floor, but for two breaks at most. */
function hasRingRoad({ rows, cols, cells }: Maze): boolean {
  const isAllWall = (depth: number): boolean => ring(depth).every((byte) => !isFloor(byte))
  const ring = (depth: number): number[] =>
    [...rimOf({ rows: rows - 2 * depth, cols: cols - 2 * depth })].map((at) => {
      const width = cols - 2 * depth
      return cells[(Math.floor(at / width) + depth) * cols + (at % width) + depth]
    })
  for (let depth = 1; 2 * depth + 4 < Math.min(rows, cols); depth++) {
    if (!isAllWall(depth))
      return ring(depth).filter((byte, at, all) => !isFloor(byte) && isFloor(all.at(at - 1) ?? 0)).length <= 2
  }
  return false
}

/** Rooms on a lattice, with enough doors to join them, and a way through if it has a way in. */
function isWholeMaze({ blocks, openings }: Candidate): boolean {
  const lattice = latticeOf(blocks)
  if (!lattice || lattice.rows < 2 || lattice.cols < 2 || openings === 1) return false
  if (countFloor(blocks) < 2 * lattice.rows * lattice.cols - 1) return false
  return openings === 0 || hasRoute(blocks)
}
