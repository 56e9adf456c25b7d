import { InputError } from '../base/input-error'
import type { JobContext } from '../base/job-context'
import type { Drawing } from '../pages/drawings'
import { FORMATS, type FormatName } from './formats'

/** A file for each drawing. */
export async function render(
  { format, drawings, extraFont }: { format: FormatName; drawings: Drawing[]; extraFont?: Uint8Array },
  context: JobContext,
): Promise<Uint8Array[]> {
  const { drawn, label } = FORMATS[format]
  if (!drawn) throw new InputError(`The format “${label}” is not drawn.`)
  const renderer = await drawn.renderer()
  const files: Uint8Array[] = []
  const progress = (done: number): void => context.progress((files.length + done) / drawings.length)
  for (const drawing of drawings) {
    progress(0)
    files.push(await renderer(drawing, { ...context, progress }, extraFont))
  }
  return files
}
