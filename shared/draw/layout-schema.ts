import { z } from 'zod'
import { ANSWER_PLACES, ANSWERS_PER_PAGE, PER_PAGE, PRESETS, type Layout } from './layout'
import { MARK_STYLES, WALL_WIDTHS, type MarkStyle } from './look'
import { PAPER_SIDES_MM, PAPERS, type PaperName } from './paper'

const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/)
const side = z.number().min(PAPER_SIDES_MM.least).max(PAPER_SIDES_MM.most)
const margin = z.number().min(0).max(PAPER_SIDES_MM.most)
const text = z.string()
const flag = z.boolean()

export const layoutSchema = z.object({
  preset: z.enum(PRESETS),
  paper: z.union([z.enum(Object.keys(PAPERS) as PaperName[]), z.object({ widthMm: side, heightMm: side })]),
  landscape: flag,
  unit: z.enum(['mm', 'in']),
  marginsMm: z.object({ top: margin, right: margin, bottom: margin, left: margin }),
  perPage: z.literal(PER_PAGE),
  answers: z.enum(ANSWER_PLACES),
  answersPerPage: z.literal(ANSWERS_PER_PAGE),
  blankBacks: flag,
  show: z.object({
    numbers: flag,
    level: flag,
    instruction: flag,
    nameAndDate: flag,
    pageNumbers: flag,
    titlePage: flag,
  }),
  words: z.object({
    title: text,
    subtitle: text,
    author: text,
    instruction: text,
    maze: text,
    answers: text,
    name: text,
    date: text,
    easy: text,
    medium: text,
    hard: text,
  }),
  look: z.object({
    wallWidth: z.number().min(WALL_WIDTHS.least).max(WALL_WIDTHS.most),
    corners: z.enum(['square', 'round']),
    marks: z.enum(Object.keys(MARK_STYLES) as MarkStyle[]),
    wallColour: colour,
    floorColour: colour,
    routeColour: colour,
    startColour: colour,
    endColour: colour,
  }),
}) satisfies z.ZodType<Layout>
