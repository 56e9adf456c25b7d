import { strToU8 } from 'fflate'
import type { JobContext } from '../../base/job-context'
import { textsOn } from '../../pages/page'
import { pixelsIn, PRINT_DPI } from '../../pages/picture'
import type { Renderer } from '../writing'
import { pictureSvg, pixelSvg, type TraceText } from './svg'

async function loadTextTracer(context: JobContext, extraFont?: Uint8Array): Promise<TraceText> {
  const [{ loadFonts }, { traceText }] = await Promise.all([import('./fonts'), import('./text-outlines')])
  const fonts = await loadFonts(context, extraFont)
  return (item, path) => traceText(fonts, item, path)
}

export const renderSvg: Renderer = ({ pages: [page], title }) => strToU8(pictureSvg(page, title))

export const renderPng: Renderer = async ({ pages: [page], dpi = PRINT_DPI }, context, extraFont) => {
  const { rasterise, withResolution } = await import('../../image/encode-png')
  const traceText = textsOn([page]).length > 0 ? await loadTextTracer(context, extraFont) : undefined
  const svg = pixelSvg(page, pixelsIn(page.widthPt, dpi), pixelsIn(page.heightPt, dpi), traceText)
  return withResolution(await rasterise(svg, [], context), dpi)
}
