import { extensionOf, FORMATS, type FormatName } from '@shared/formats/formats'
import type { Drawing } from '@shared/pages/drawings'
import { ask } from '../host/host'
import { runJob } from '../host/run-job'
import { useTasks, type Watch } from '../stores/tasks'
import { TEXT_IMAGE_DPI, withTextImages } from './screen-text'
import { stepOf } from './slices'

/** The drawings have one resolution. */
async function withScreenText(drawings: Drawing[], watch: Watch): Promise<Drawing[]> {
  const [{ dpi }] = drawings
  const pages = await withTextImages(
    drawings.flatMap(({ pages }) => pages),
    dpi ? 2 * dpi : TEXT_IMAGE_DPI,
    watch,
  )
  return drawings.map((drawing) => ({ ...drawing, pages: pages.splice(0, drawing.pages.length) }))
}

/** Resolves to the name of the file or folder, or to null if the user cancels. */
export async function saveDrawings(format: FormatName, name: string, plain: Drawing[]): Promise<string | null> {
  const files = await useTasks().track(`Making the ${format.toUpperCase()}`, async (watch) => {
    const drawings = FORMATS[format].drawn?.in === 'text' ? plain : await withScreenText(plain, stepOf(watch, 0, 0.2))
    const made = await runJob('render', { format, drawings }, stepOf(watch, 0.2, 1))
    return made.map((bytes, index) => ({ name: `${name}${drawings[index].suffix}.${extensionOf(format)}`, bytes }))
  })
  return files && ask('exportFiles', files)
}
