import { z } from 'zod'
import { PAPER_SIDES_MM, PAPERS, type PaperName } from '../draw/paper'
import { lookSchema } from '../maze/look'
import { zodParts } from '../maze/zod-parts'
import {
  ANSWER_PLACES,
  ANSWERS_PER_PAGE,
  defaultLayout,
  MOST_SHEETS_A_SIDE,
  PER_PAGE,
  PRESETS,
  type Layout,
} from './layout'

type Schemas<Whole> = { [Field in keyof Whole]: z.ZodType<Whole[Field]> }

/** Any field may be left out, so a new one needs no migration. */
function withDefaults<Whole extends object>(usual: Whole, schemas: Schemas<Whole>): z.ZodType<Whole> {
  const fields = Object.entries(usual).map(([field, value]) => [
    field,
    (schemas[field as keyof Whole] as z.ZodType).default(value),
  ])
  return z.object(Object.fromEntries(fields)) as unknown as z.ZodType<Whole>
}

const allOf = <Whole extends object>(usual: Whole, schema: z.ZodType<Whole[keyof Whole]>): z.ZodType<Whole> =>
  withDefaults(usual, Object.fromEntries(Object.keys(usual).map((field) => [field, schema])) as Schemas<Whole>)

const usual = defaultLayout('')
const side = z.number().min(PAPER_SIDES_MM.least).max(PAPER_SIDES_MM.most)

export const layoutSchema = withDefaults<Layout>(usual, {
  preset: z.enum(PRESETS),
  paper: z.union([z.enum(Object.keys(PAPERS) as PaperName[]), z.object({ widthMm: side, heightMm: side })]),
  landscape: z.boolean(),
  unit: z.enum(['mm', 'in']),
  marginsMm: allOf(usual.marginsMm, z.number().min(0).max(PAPER_SIDES_MM.most)),
  perPage: z.literal(PER_PAGE),
  poster: allOf(usual.poster, z.int().min(1).max(MOST_SHEETS_A_SIDE)),
  answers: z.enum(ANSWER_PLACES),
  answersPerPage: z.literal(ANSWERS_PER_PAGE),
  blankBacks: z.boolean(),
  show: allOf(usual.show, z.boolean()),
  words: allOf(usual.words, z.string()),
  look: withDefaults(usual.look, lookSchema(zodParts).shape),
})
