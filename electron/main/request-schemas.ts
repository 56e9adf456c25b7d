import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { layoutSchema } from '@shared/document/layout-schema'
import type { Argument, RequestName } from '@shared/engine/host'
import { JOBS, type JobName } from '@shared/engine/jobs'
import { WALL_STYLES } from '@shared/maze/cells'
import { detailSchemas } from '@shared/maze/details'
import { SHAPES } from '@shared/maze/shapes/list'
import { zodParts } from '@shared/maze/zod-parts'

const text = z.string().max(1000)
const bytes = z.instanceof(Uint8Array)
/** A name alone: joined to a folder, it cannot lead out of it. */
const fileName = text.regex(/^(?!\.\.?$)[^/\\\0]+$/)
const points = z.number().min(1).max(20_000)

const state = z.object({
  name: text,
  file: z.object({ id: z.int(), name: text }).nullable(),
  isImported: z.boolean(),
  isModified: z.boolean(),
})

/** Loose, because a field that was dropped here would be missing from the saved file. */
const maze = z.looseObject({
  shape: z.enum(SHAPES),
  style: z.enum(WALL_STYLES),
  rows: z.int(),
  cols: z.int(),
  cells: bytes,
  start: z.int(),
  ends: z.array(z.int()),
  ...detailSchemas(zodParts),
})

const menuEntry = z.union([
  z.object({ id: text, label: text, shortcut: text.optional(), enabled: z.boolean(), checked: z.boolean().optional() }),
  z.object({ slot: z.enum(['separator', 'recent', 'cut', 'copy', 'paste', 'quit', 'fullScreen']) }),
])

export const REQUEST_SCHEMAS: { [Name in RequestName]: z.ZodType<Argument<Name>> } = {
  startUp: z.undefined(),
  // A job is a pure function in a process of its own, so bad input can only fail that job.
  runJob: z.object({ id: z.int(), name: z.enum(Object.keys(JOBS) as JobName[]), input: z.unknown() }),
  cancelJob: z.int(),
  chooseFile: z.array(z.object({ name: text, extensions: z.array(text) })),
  readFile: z.int(),
  saveDocument: z.object({
    state,
    document: z.object({ mazes: z.array(maze).max(LIMITS.mazes), layout: layoutSchema }),
    askForName: z.boolean(),
  }),
  exportFiles: z.array(z.object({ name: fileName, bytes, isCompanion: z.boolean().optional() })).min(1),
  print: z.object({ widthPt: points, heightPt: points }),
  copyText: z.string(),
  copyPicture: bytes,
  askToSave: text,
  showDocument: state,
  keepRecovery: z
    .object({
      state,
      layout: layoutSchema,
      versions: z.array(z.int()).max(LIMITS.mazes),
      changed: z.array(z.tuple([z.int(), maze])),
    })
    .nullable(),
  finishRecovery: z.boolean(),
  setMenus: z.array(z.object({ label: text, entries: z.array(menuEntry) })),
  close: z.undefined(),
}
