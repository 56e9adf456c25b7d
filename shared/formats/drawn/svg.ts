import type { JobContext } from '../../base/job-context'
import { checkDrawingSize } from '../../base/limits'
import { PT_PER_MM } from '../../draw/paper'
import type { Path } from '../../draw/pen'
import { drawWithinLimit } from '../../pages/draw-within-limit'
import { heightOf, widthOf, type Page, type PagePen, type TextItem } from '../../pages/page'
import { cleanText, runsRightToLeft } from '../../pages/text'
import { formatPt, writePath, type PathSyntax } from './path-writer'

const SVG_PATH: PathSyntax = {
  steps: 100,
  move: (point) => `M${point}`,
  line: (point) => `L${point}`,
  curve: (points) => `C${points}`,
  close: 'Z',
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character])

/** An embedding sets a line's direction in every viewer, and leaves its anchor where it is. */
const withDirection = (text: string): string => (runsRightToLeft(text) ? `\u202b${text}\u202c` : text)

export type TraceText = (item: TextItem, path: Path) => void

/** Groups are named by `groupKey`: an id, which editors show as the layer's name, or a class where names repeat. */
function svgElements(page: Page, groupKey: 'id' | 'class', traceText?: TraceText): string {
  const lines: string[] = []
  const pen: PagePen = {
    stroke({ colour, width, round }, trace) {
      const data = writePath(SVG_PATH, trace)
      const ends = round ? 'stroke-linecap="round" stroke-linejoin="round"' : 'stroke-linecap="square"'
      if (data)
        lines.push(`<path fill="none" stroke="${colour}" stroke-width="${formatPt(width)}" ${ends} d="${data}"/>`)
    },
    fill(colour, trace) {
      const data = writePath(SVG_PATH, trace)
      if (data) lines.push(`<path fill="${colour}" d="${data}"/>`)
    },
    group(name, draw) {
      lines.push(`<g ${groupKey}="${name}">`)
      draw()
      lines.push('</g>')
    },
    text(item) {
      const { text, x, y, size, bold, colour, anchor } = item
      if (traceText) return pen.fill(colour, (path) => traceText(item, path))
      const font = `font-family="Inter, sans-serif" font-size="${formatPt(size)}" font-weight="${bold ? 600 : 400}"`
      const place = `x="${formatPt(x)}" y="${formatPt(y)}" text-anchor="${anchor}" text-rendering="geometricPrecision"`
      lines.push(`<text ${place} ${font} fill="${colour}">${escapeXml(withDirection(text))}</text>`)
    },
    clipped(box, draw) {
      // An inner picture clips what it holds, and needs no id that another page could share.
      const [x, y, width, height] = [box.left, box.top, widthOf(box), heightOf(box)].map((length) => formatPt(length))
      lines.push(`<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}">`)
      draw()
      lines.push('</svg>')
    },
    image({ source, box }) {
      const size = `width="${formatPt(widthOf(box))}" height="${formatPt(heightOf(box))}"`
      lines.push(`<image x="${formatPt(box.left)}" y="${formatPt(box.top)}" ${size} href="${escapeXml(source)}"/>`)
    },
  }
  drawWithinLimit(page, pen)
  checkDrawingSize(lines.reduce((sum, line) => sum + line.length, 0))
  return lines.join('\n')
}

const millimetres = (points: number): string => `${Number((points / PT_PER_MM).toFixed(3))}mm`

function wrap({ widthPt, heightPt }: Page, content: string, [width, height]: (string | number)[]): string {
  const viewBox = `0 0 ${formatPt(widthPt)} ${formatPt(heightPt)}`
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}">\n${content}\n</svg>\n`
}

const trueSize = ({ widthPt, heightPt }: Page): string[] => [widthPt, heightPt].map(millimetres)

/** For the preview and the printer. */
export function drawPages({ pages }: { pages: Page[] }, { progress }: Pick<JobContext, 'progress'>): string[] {
  return pages.map((page, index) => {
    progress(index / pages.length)
    return wrap(page, svgElements(page, 'class'), trueSize(page))
  })
}

/** A file of one maze, in millimetres. */
export function pictureSvg(page: Page, title: string): string {
  const name = cleanText(title) && `<title>${escapeXml(cleanText(title))}</title>\n`
  return wrap(page, name + svgElements(page, 'id'), trueSize(page))
}

/** For turning into pixels, with no fonts at hand. */
export const pixelSvg = (page: Page, widthPx: number, heightPx: number, traceText?: TraceText): string =>
  wrap(page, svgElements(page, 'id', traceText), [widthPx, heightPx])
