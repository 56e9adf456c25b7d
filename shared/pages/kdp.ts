import type { Layout } from '../document/layout'
import { KDP_TRIMS, MM_PER_INCH, pageSizeMm } from '../draw/paper'

const LEAST_PAGES = 24
const WIDTHS_IN = [4, 8.5]
const HEIGHTS_IN = [6, 11.69]
const LEAST_MARGIN_MM = 0.25 * MM_PER_INCH
/** Up to so many pages, so many inches. */
const INSIDE_MARGINS = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
  [Infinity, 0.875],
]
/** A4 is 8.27 × 11.69 in to KDP. */
const TOLERANCE_MM = 0.1

/** The binding swallows more of a thicker book. This adds what KDP allows for that, so that an open page looks even. */
export function insideMarginMm(outsideMm: number, pageCount: number): number {
  const [, inches] = INSIDE_MARGINS.find(([mostPages]) => pageCount <= mostPages) as number[]
  return inches * MM_PER_INCH + Math.max(0, outsideMm - LEAST_MARGIN_MM)
}

/** Undefined for a size that KDP does not print. A custom size counts as the smallest trim that holds it. */
function mostKdpPages({ paper, landscape }: Layout): number | undefined {
  const { widthMm, heightMm } = pageSizeMm(paper, landscape)
  const isWithin = (mm: number, [least, most]: number[]): boolean =>
    mm > least * MM_PER_INCH - TOLERANCE_MM && mm < most * MM_PER_INCH + TOLERANCE_MM
  if (!isWithin(widthMm, WIDTHS_IN) || !isWithin(heightMm, HEIGHTS_IN)) return undefined
  const holding = Object.values(KDP_TRIMS)
    .filter((trim) => trim.widthMm + TOLERANCE_MM > widthMm && trim.heightMm + TOLERANCE_MM > heightMm)
    .sort((a, b) => a.widthMm * a.heightMm - b.widthMm * b.heightMm)
  return (holding.at(0) ?? KDP_TRIMS['8.5x11']).mostKdpPages
}

/** Keeps a page size that KDP prints, and else takes the usual one for puzzle books. */
export const onKdpTrim = (layout: Layout): Layout =>
  mostKdpPages(layout) === undefined ? { ...layout, paper: '8.5x11', landscape: false } : layout

/** Fonts, line widths, text sizes, blank pages and the inside margin meet KDP's rules whatever the layout. */
export function brokenKdpRules(layout: Layout, pageCount: number): string[] {
  const mostPages = mostKdpPages(layout)
  const { top, right, bottom } = layout.marginsMm
  return [
    mostPages === undefined &&
      `This page is not an Amazon KDP trim size, which is ${WIDTHS_IN.join(' to ')} in wide and ${HEIGHTS_IN.join(' to ')} in high.`,
    pageCount < LEAST_PAGES &&
      `Amazon KDP needs at least ${LEAST_PAGES} pages, and this book has ${pageCount}. Add more mazes.`,
    pageCount > (mostPages ?? Infinity) &&
      `Amazon KDP takes at most ${mostPages} pages at this size, and this book has ${pageCount}.`,
    Math.min(top, right, bottom) < LEAST_MARGIN_MM - 0.001 && 'Amazon KDP needs margins of at least 0.25 in (6.35 mm).',
  ].filter((rule) => rule !== false)
}
