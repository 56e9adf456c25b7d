import type { Level } from '../analyze/difficulty/level'
import type { GridSize, Position } from '../maze/grid'
import type { WallStyle } from '../maze/maze'
import type { AlgorithmName } from './algorithms/list'

export { ALGORITHM_NAMES, type AlgorithmName } from './algorithms/list'

/** How many unvisited neighbours depth first opens at each step. */
export const BRANCHINGS = [1, 2, 'all'] as const
export type Branching = (typeof BRANCHINGS)[number]

export const ENDPOINTS = ['corners', 'sides', 'centre', 'farthest'] as const
export type Endpoints = (typeof ENDPOINTS)[number]

export const OUTLINE_NAMES = ['heart', 'star', 'disc', 'diamond', 'moon', 'house', 'tree', 'fish', 'cat'] as const
export type OutlineName = (typeof OUTLINE_NAMES)[number]

/** All that it takes to make one maze again, on any system. It is saved as JSON. The size counts rooms, even for blocks. */
export interface Recipe extends GridSize {
  style: WallStyle
  seed: number
  level: Level | 'any'
  /** Only on a ramp: the exact place between easy (0), medium (1) and hard (2). */
  aim?: number
  algorithm: AlgorithmName
  /** Left out, it follows the level. */
  branching?: Branching
  /** Percent of the dead ends that are opened. */
  loops: number
  /** Percent of the crossings that would fit. */
  weave: number
  endpoints: Endpoints
  /** Pinned rooms, which overrule `endpoints`. */
  start?: Position
  end?: Position
  outline?: OutlineName
  /** Any other outline, room by room: see `outline/mask.ts`. */
  mask?: string
}
