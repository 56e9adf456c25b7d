import { z } from 'zod'
import { layoutSchema } from '../draw/layout-schema'
import { recipeSchema } from '../generate/recipe-schema'
import { SHAPES } from '../maze/grid'
import { MAZE_FILE_VERSION } from './maze-file'

const position = z.tuple([z.int().min(0), z.int().min(0)])

const storedMaze = z.object({
  title: z.string().default(''),
  shape: z.enum(SHAPES),
  style: z.enum(['walls', 'blocks']),
  rows: z.int().min(1),
  cols: z.int().min(1),
  start: position.nullable().default(null),
  ends: z.array(position).default([]),
  recipe: recipeSchema.optional(),
  cells: z.array(z.string()),
})

export type StoredMaze = z.infer<typeof storedMaze>

export const mazeFileSchema = z.object({
  format: z.literal('mazewright'),
  version: z.literal(MAZE_FILE_VERSION),
  layout: layoutSchema.optional(),
  mazes: z.array(storedMaze).min(1),
})
