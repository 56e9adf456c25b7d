import type { z } from 'zod'
import { WALL_STYLES, type WallStyle } from './cells'
import type { Position } from './grid'
import { LEVELS, type Level } from './level'
import { positionSchema, type Zod } from './schema'
import { SHAPES, type GridSize } from './shapes/list'

export const ALGORITHM_NAMES = [
  'depth-first',
  'kruskal',
  'prim',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
  'eller',
  'division',
  'sidewinder',
  'binary-tree',
] as const
export type AlgorithmName = (typeof ALGORITHM_NAMES)[number]

/** How many unvisited neighbours depth first opens at each step. */
export const BRANCHINGS = [1, 2, 'all'] as const
export type Branching = (typeof BRANCHINGS)[number]

export const ENDPOINTS = ['corners', 'sides', 'centre', 'farthest'] as const
export type Endpoints = (typeof ENDPOINTS)[number]

/** All that it takes, beside its figure, to make one maze again on any system. It is saved as JSON. The size counts rooms, even for blocks. */
export interface Recipe extends GridSize {
  style: WallStyle
  seed: number
  /** Only in a set of several: the seed that gives them all. */
  setSeed?: number
  level: Level | 'any'
  /** Only on a ramp: the exact place between easy (0), medium (1), hard (2) and expert (3). */
  aim?: number
  algorithm: AlgorithmName
  /** Left out, it is 1. */
  branching?: Branching
  /** Percent of the dead ends that are opened. */
  loops: number
  /** Percent of the crossings that would fit. */
  weave: number
  endpoints: Endpoints
  /** Pinned rooms, which overrule `endpoints`. */
  start?: Position
  end?: Position
  /** The subject or the words of its figure. The figure itself is in the maze's mesh. */
  outline?: string
  /** An outline that has no curves, room by room: see `outline/mask.ts`. */
  mask?: string
}

export const recipeSchema = (z: Zod): z.ZodType<Recipe> =>
  z.object({
    shape: z.enum(SHAPES),
    rows: z.int().min(1),
    cols: z.int().min(1),
    style: z.enum(WALL_STYLES),
    seed: z.int().min(0),
    setSeed: z.int().min(0).optional(),
    level: z.enum([...LEVELS, 'any']),
    aim: z
      .number()
      .min(0)
      .max(LEVELS.length - 1)
      .optional(),
    algorithm: z.enum(ALGORITHM_NAMES),
    branching: z.literal(BRANCHINGS).optional(),
    loops: z.number().min(0).max(100),
    weave: z.number().min(0).max(100),
    endpoints: z.enum(ENDPOINTS),
    start: positionSchema(z).optional(),
    end: positionSchema(z).optional(),
    outline: z.string().optional(),
    mask: z
      .string()
      .regex(/^[\d: ]+$/)
      .optional(),
  })
