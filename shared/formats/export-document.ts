import type { JobContext } from '../base/job-context'
import type { MazeDocument } from '../document/document'
import type { Look } from '../maze/look'
import { numberSuffix } from '../pages/numbering'
import { applyPageOptions } from '../pages/page-options'
import { BECOMES_BLOCKS } from './changes'
import type { ExportOptions } from './drawn/lay-out'
import { FORMATS, type FormatName } from './formats'
import { render } from './render'
import { write } from './write'

export interface Exported {
  /** A companion has a `name` of its own. Any other has the user's, with its suffix before the extension. */
  files: { suffix: string; name?: string; bytes: Uint8Array }[]
  /** One line each. */
  warnings: string[]
}

export type LookOptions = Partial<Pick<Look, 'style' | 'wallWidth'>>

/** What is asked for holds for every maze, even one with a look of its own. */
function restyled({ mazes, layout }: MazeDocument, { style, wallWidth }: LookOptions): MazeDocument {
  const change = { ...(style && { style }), ...(wallWidth && { wallWidth }) }
  return {
    mazes: mazes.map((maze) => (maze.look ? { ...maze, look: { ...maze.look, ...change } } : maze)),
    layout: { ...layout, look: { ...layout.look, ...change } },
  }
}

/** A document in any format. Where a file holds one maze, each gets its own. */
export async function exportDocument(
  source: MazeDocument,
  format: FormatName,
  options: ExportOptions & LookOptions,
  context: JobContext,
): Promise<Exported> {
  const { mazes, layout } = restyled(source, options)
  const document = { mazes, layout: applyPageOptions(layout, options) }
  const { drawn, holdsSeveral } = FORMATS[format]
  if (drawn) {
    const { layOut } = await import('./drawn/lay-out')
    const { drawings, warnings } = await layOut(document, drawn, options, context)
    const files = await render({ format, drawings, extraFont: options.font }, context)
    return { files: files.map((bytes, index) => ({ suffix: drawings[index].suffix, bytes })), warnings }
  }
  const batches = holdsSeveral ? [mazes] : mazes.map((maze) => [maze])
  const written = await Promise.all(batches.map((batch) => write({ ...document, format, mazes: batch })))
  const changes = new Set(written.flatMap(([file]) => file.changes ?? []))
  // That loses nothing, and is what a matrix is asked for.
  changes.delete(BECOMES_BLOCKS)
  return {
    files: written.flatMap((files, index) =>
      files.map((file) => ({ ...file, suffix: numberSuffix(index, batches.length) })),
    ),
    warnings: [...changes],
  }
}
