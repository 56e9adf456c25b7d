import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import type { Preset } from '@shared/document/layout'
import { subjectFor } from '@shared/figure/gallery/search'
import { LEVELS } from '@shared/maze/level'
import { DRAWING_STYLE_NAMES } from '@shared/maze/look'
import { ALGORITHM_NAMES, BRANCHINGS, ENDPOINTS } from '@shared/maze/recipe'
import { SHAPES } from '@shared/maze/shapes/list'

const SOURCES = ['gallery', 'text', 'picture', 'painted'] as const

const side = z.int().min(1).max(LIMITS.cells).catch(20)
const percent = z.int().min(0).max(100).catch(0)

/** Each field falls back on its default, so settings from another version, or damaged ones, do no harm. */
const fields = z.object({
  level: z.enum([...LEVELS, 'any']).catch('medium'),
  count: z.int().min(1).max(LIMITS.mazes).catch(1),
  ramp: z
    .enum(['none', 'easy..medium', 'easy..hard', 'easy..expert', 'medium..hard', 'medium..expert', 'hard..expert'])
    .catch('none'),
  sizeBy: z.enum(['level', 'pencil', 'crayon', 'custom']).catch('level'),
  rows: side,
  cols: side,
  shape: z.enum(SHAPES).catch('square'),
  style: z.enum(['walls', 'blocks']).catch('walls'),
  /** Left out, it is the document's. */
  drawingStyle: z.enum(DRAWING_STYLE_NAMES).optional().catch(undefined),
  outline: z.enum(SOURCES).catch('gallery'),
  /** Empty for no picture. */
  subject: z.string().refine(subjectFor).catch(''),
  text: z.string().catch(''),
  algorithm: z.enum(ALGORITHM_NAMES).catch('depth-first'),
  branching: z.literal(['usual', ...BRANCHINGS]).catch('usual'),
  loops: percent,
  weave: percent,
  endpoints: z.enum(['usual', 'kept', ...ENDPOINTS]).catch('usual'),
})

/** Release 0.1 kept a subject's name in `outline`. */
export const formSchema = z.preprocess(
  (stored: Record<string, unknown>) =>
    SOURCES.some((source) => source === stored.outline) ? stored : { subject: stored.outline, ...stored },
  fields,
)

/** What the dialog's controls hold. */
export type Form = z.infer<typeof formSchema>

/** These are never remembered: whoever made a book last time now most likely wants one maze. */
export type Amount = Pick<Form, 'count' | 'ramp'>

export const AMOUNTS: Record<Preset, Amount> = {
  sheet: { count: 1, ramp: 'none' },
  class: { count: 30, ramp: 'none' },
  book: { count: 100, ramp: 'easy..hard' },
}

export const defaultForm = (): Form => ({ ...formSchema.parse({}), drawingStyle: undefined })
