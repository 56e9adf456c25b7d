import { PT_PER_INCH } from '@shared/draw/paper'
import { textsOn, type ImageItem, type Page, type TextItem } from '@shared/pages/page'
import { rememberWidths, runsRightToLeft, Typesetter } from '@shared/pages/text'
import { runJob } from '../host/run-job'
import type { Watch } from '../stores/tasks'
import { mapInSlices } from './slices'

export const TEXT_IMAGE_DPI = 600
/** Large, so that rounding to pixels does not matter. */
const MEASURING_PX = 200
const WIDEST_DIGIT = '4'

const newContext = (): CanvasRenderingContext2D =>
  document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D

/** The same fonts as in a page's SVG. */
const fontOf = (bold: boolean, sizePx: number): string => `${bold ? 600 : 400} ${sizePx}px Inter, sans-serif`

/** Measures with the system's fonts behind the bundled one, so that any script fits. */
export function screenTypesetter(): Typesetter {
  const [regular, semiBold] = [false, true].map((bold) =>
    Object.assign(newContext(), { font: fontOf(bold, MEASURING_PX) }),
  )
  const measure = rememberWidths((text, bold) => (bold ? semiBold : regular).measureText(text).width / MEASURING_PX)
  // A book has thousands of lines that differ only in a number. Each digit counts as the widest, so they are measured once.
  return new Typesetter((text, bold) => measure(text.replace(/\d/g, WIDEST_DIGIT), bold))
}

function imageOf({ text, x, y, size, bold, colour, anchor }: TextItem, dpi: number): ImageItem {
  const context = newContext()
  const { canvas } = context
  const scale = dpi / PT_PER_INCH
  const style: Partial<CanvasRenderingContext2D> = {
    font: fontOf(bold, size * scale),
    fillStyle: colour,
    direction: runsRightToLeft(text) ? 'rtl' : 'ltr',
    textAlign: ({ start: 'left', middle: 'center', end: 'right' } as const)[anchor],
  }
  const ink = Object.assign(context, style).measureText(text)
  const [before, above, after, below] = [
    ink.actualBoundingBoxLeft,
    ink.actualBoundingBoxAscent,
    ink.actualBoundingBoxRight,
    ink.actualBoundingBoxDescent,
  ].map((reach) => Math.ceil(reach) + 1)
  // A new size also resets the context.
  Object.assign(canvas, { width: before + after, height: above + below })
  Object.assign(context, style).fillText(text, before, above)
  const box = { left: x - before / scale, top: y - above / scale, right: x + after / scale, bottom: y + below / scale }
  return { kind: 'image', source: canvas.toDataURL(), box }
}

/** Turns each line that the bundled font cannot set into an image of how it looks on screen. */
export async function withTextImages(pages: Page[], dpi: number, watch: Watch): Promise<Page[]> {
  const texts = textsOn(pages)
  const unsettable = new Set(texts.length > 0 ? await runJob('findUnsettable', { texts }, watch) : [])
  if (unsettable.size === 0) return pages
  // Most lines stand in the same place on many pages.
  const images = new Map<string, ImageItem>()
  const imageFor = (item: TextItem): ImageItem =>
    images.getOrInsertComputed(JSON.stringify(item), () => imageOf(item, dpi))
  return mapInSlices(pages, watch, (page) => ({
    ...page,
    items: page.items.map((item) => (item.kind === 'text' && unsettable.has(item.text) ? imageFor(item) : item)),
  }))
}
