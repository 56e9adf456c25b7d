import { z } from 'zod'
import { LEVELS } from '../analyze/difficulty/level'
import { SHAPES } from '../maze/grid'
import { ALGORITHM_NAMES, BRANCHINGS, ENDPOINTS, OUTLINE_NAMES, type Recipe } from './recipe'

const percent = z.number().min(0).max(100)
const position = z.tuple([z.int().min(0), z.int().min(0)])

export const recipeSchema: z.ZodType<Recipe> = z.object({
  shape: z.enum(SHAPES),
  rows: z.int().min(1),
  cols: z.int().min(1),
  style: z.enum(['walls', 'blocks']),
  seed: z.int().min(0),
  level: z.enum([...LEVELS, 'any']),
  aim: z.number().min(0).max(2).optional(),
  algorithm: z.enum(ALGORITHM_NAMES),
  branching: z.literal(BRANCHINGS).optional(),
  loops: percent,
  weave: percent,
  endpoints: z.enum(ENDPOINTS),
  start: position.optional(),
  end: position.optional(),
  outline: z.enum(OUTLINE_NAMES).optional(),
  mask: z
    .string()
    .regex(/^[\d: ]+$/)
    .optional(),
})
