import PDFDocument from 'pdfkit'
// @ts-expect-error @types/pdfkit does not know this entry point.
import { toBytes } from 'pdfkit/output'
import { drawWithinLimit } from '../../pages/draw-within-limit'
import { ANCHOR_SHARES, heightOf, widthOf, type PagePen } from '../../pages/page'
import { cleanText } from '../../pages/text'
import type { Renderer } from '../writing'
import { fontRuns, loadFonts, type FontRun, type Fonts } from './fonts'
import { formatPt, writePath, type PathSyntax } from './path-writer'

const PDF_PATH: PathSyntax = {
  // Finer than a dot at 600 dpi. Another digit would make a book a fifth larger.
  steps: 10,
  move: (point) => `${point} m\n`,
  line: (point) => `${point} l\n`,
  curve: (points) => `${points} c\n`,
  close: 'h\n',
}

/** pdfkit takes a font that fontkit has opened, though its types do not say so. */
const asSource = (font: FontRun['font']): string => font as unknown as string

function pdfPen(pdf: PDFKit.PDFDocument, fonts: Fonts): PagePen {
  // With a list of features, pdfkit shapes a run whole. Without, it sets right-to-left words from left to right.
  const whole = { features: [], lineBreak: false, baseline: 'alphabetic' as const }
  return {
    stroke({ colour, width, round }, trace) {
      const path = writePath(PDF_PATH, trace)
      if (!path) return
      pdf.strokeColor(colour).lineWidth(Number(formatPt(width)))
      pdf.lineCap(round ? 'round' : 'square').lineJoin(round ? 'round' : 'miter')
      pdf.addContent(path).stroke()
    },
    fill(colour, trace) {
      const path = writePath(PDF_PATH, trace)
      if (path) pdf.fillColor(colour).addContent(path).fill()
    },
    group: (_name, draw) => draw(),
    text({ text, x, y, size, bold, colour, anchor }) {
      const runs = fontRuns(fonts, text, bold)
      const widths = runs.map((run) => pdf.font(asSource(run.font), size).widthOfString(run.text, whole))
      let left = x - ANCHOR_SHARES[anchor] * widths.reduce((sum, width) => sum + width, 0)
      pdf.fillColor(colour)
      runs.forEach((run, index) => {
        pdf.font(asSource(run.font), size).text(run.text, left, y, whole)
        left += widths[index]
      })
    },
    clipped(box, draw) {
      pdf.save().rect(box.left, box.top, widthOf(box), heightOf(box)).clip()
      draw()
      pdf.restore()
    },
    image({ source, box }) {
      pdf.image(source, box.left, box.top, { width: widthOf(box), height: heightOf(box) })
    },
  }
}

/** Vector, with the fonts embedded. */
export const renderPdf: Renderer = async ({ pages, title, author = '' }, context, extraFont) => {
  const fonts = await loadFonts(context, extraFont)
  const pdf = new PDFDocument({
    autoFirstPage: false,
    pdfVersion: '1.4',
    font: asSource(fonts.regular),
    info: { Title: cleanText(title), Author: cleanText(author), Creator: 'Mazewright' },
  })
  const bytes: Promise<Uint8Array> = toBytes(pdf)
  const pen = pdfPen(pdf, fonts)
  pages.forEach((page, index) => {
    context.progress(index / pages.length)
    pdf.addPage({ size: [page.widthPt, page.heightPt], margin: 0 })
    drawWithinLimit(page, pen)
  })
  pdf.end()
  return bytes
}
