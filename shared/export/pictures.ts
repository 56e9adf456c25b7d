import { strToU8 } from 'fflate'
import { textsOn, type Page } from '../draw/pages/page'
import { pixelsIn } from '../draw/pages/picture'
import type { JobContext } from '../job-context'
import { pictureSvg } from './svg'

export interface PictureRequest {
  page: Page
  title: string
  /** With it, a PNG; without, an SVG. */
  dpi?: number
}

/** `extraFont` sets what the bundled font cannot. */
export async function writePictures(
  { pictures, extraFont }: { pictures: PictureRequest[]; extraFont?: Uint8Array },
  context: JobContext,
): Promise<Uint8Array[]> {
  const files: Uint8Array[] = []
  let fonts: Uint8Array[] | undefined
  for (const { page, title, dpi } of pictures) {
    context.progress(files.length / pictures.length)
    if (!dpi) {
      files.push(strToU8(pictureSvg(page, title)))
      continue
    }
    const { rasterise, withResolution } = await import('./png')
    if (textsOn([page]).length > 0) fonts ??= [await context.loadAsset('boldFont'), ...(extraFont ? [extraFont] : [])]
    const svg = pictureSvg(page, title, [pixelsIn(page.widthPt, dpi), pixelsIn(page.heightPt, dpi)])
    files.push(withResolution(await rasterise(svg, fonts ?? [], context), dpi))
  }
  return files
}
