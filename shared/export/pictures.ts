import { strToU8 } from 'fflate'
import { textsOn, type Page } from '../draw/pages/page'
import { pixelsIn } from '../draw/pages/picture'
import type { JobContext } from '../job-context'
import { pictureSvg, pixelSvg, type TraceText } from './svg'

export interface PictureRequest {
  page: Page
  title: string
  /** With it, a PNG; without, an SVG. */
  dpi?: number
}

async function loadTextTracer(context: JobContext, extraFont?: Uint8Array): Promise<TraceText> {
  const [{ loadFonts }, { traceText }] = await Promise.all([import('./fonts'), import('./text-outlines')])
  const fonts = await loadFonts(context, extraFont)
  return (item, path) => traceText(fonts, item, path)
}

/** `extraFont` sets what the bundled font cannot. */
export async function writePictures(
  { pictures, extraFont }: { pictures: PictureRequest[]; extraFont?: Uint8Array },
  context: JobContext,
): Promise<Uint8Array[]> {
  const files: Uint8Array[] = []
  let traceText: TraceText | undefined
  for (const { page, title, dpi } of pictures) {
    context.progress(files.length / pictures.length)
    if (!dpi) {
      files.push(strToU8(pictureSvg(page, title)))
      continue
    }
    const { rasterise, withResolution } = await import('./png')
    if (textsOn([page]).length > 0) traceText ??= await loadTextTracer(context, extraFont)
    const svg = pixelSvg(page, pixelsIn(page.widthPt, dpi), pixelsIn(page.heightPt, dpi), traceText)
    files.push(withResolution(await rasterise(svg, [], context), dpi))
  }
  return files
}
