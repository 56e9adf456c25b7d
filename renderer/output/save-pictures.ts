import type { PictureRequest } from '@shared/export/pictures'
import { ask } from '../host'
import { runJob } from '../run-job'
import { useTasks } from '../stores/tasks'
import { withTextImages } from './screen-text'
import { stepOf } from './slices'

export type NamedPicture = PictureRequest & { name: string }

/** The pictures have one resolution. Resolves to the name of the file or folder, or to null if the user cancels. */
export async function savePictures(pictures: NamedPicture[]): Promise<string | null> {
  const [{ dpi }] = pictures
  const files = await useTasks().track('Making the pictures', async (watch) => {
    const plain = pictures.map(({ page }) => page)
    // An SVG keeps its text, for its viewer to set.
    const pages = dpi ? await withTextImages(plain, 2 * dpi, stepOf(watch, 0, 0.1)) : plain
    const requests = pictures.map(({ title }, index) => ({ page: pages[index], title, dpi }))
    const made = await runJob('writePictures', { pictures: requests }, stepOf(watch, 0.1, 1))
    return made.map((bytes, index) => ({ name: pictures[index].name, bytes }))
  })
  return files && ask('exportFiles', files)
}
