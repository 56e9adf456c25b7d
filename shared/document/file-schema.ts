import { z } from 'zod'
import { WALL_STYLES } from '../maze/cells'
import { detailSchemas } from '../maze/details'
import { positionSchema } from '../maze/schema'
import { SHAPES } from '../maze/shapes/list'
import { zodParts } from '../maze/zod-parts'
import { layoutSchema } from './layout-schema'
import { MAZE_FILE_VERSION } from './migrations'

const position = positionSchema(zodParts)

const storedMaze = z.object({
  shape: z.enum(SHAPES),
  style: z.enum(WALL_STYLES),
  rows: z.int().min(1),
  cols: z.int().min(1),
  start: position.nullable().default(null),
  ends: z.array(position).default([]),
  ...detailSchemas(zodParts),
  cells: z.array(z.string()),
})

export type StoredMaze = z.infer<typeof storedMaze>

export const mazeFileSchema = z.object({
  format: z.literal('mazewright'),
  version: z.literal(MAZE_FILE_VERSION),
  layout: layoutSchema.optional(),
  mazes: z.array(storedMaze).min(1),
})
