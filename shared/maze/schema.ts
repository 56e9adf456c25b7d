import type { z } from 'zod'
import type { zodParts } from './zod-parts'

/** The model's schemas are given the library, so that work which reads no file never loads it. */
export type Zod = typeof zodParts

export const positionSchema = (z: Zod): z.ZodType<[row: number, col: number]> =>
  z.tuple([z.int().min(0), z.int().min(0)])
