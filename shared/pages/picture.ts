import { formatCount } from '../base/counts'
import { InputError } from '../base/input-error'
import { checkPixelCount } from '../base/limits'
import { corridorMm, scaleForCorridor } from '../draw/footprint'
import { LEAST_LINE_PT, LEAST_PRINTABLE_CORRIDOR_MM, PT_PER_INCH, PT_PER_MM } from '../draw/paper'
import { lookFor, WHITE, type Look } from '../maze/look'
import { isSquare } from '../maze/shapes/list'
import { Furniture } from './furniture'
import { heightOf, widthOf, type Item, type Page } from './page'
import type { Puzzle } from './puzzle'
import type { Typesetter } from './text'

export interface PictureSize {
  widthPt: number
  /** Set for a picture that is made of pixels. */
  dpi?: number
}

export interface PictureOptions extends PictureSize {
  look: Look
  title: string
  withAnswer: boolean
  isTransparent: boolean
}

/** At this, the thinnest line is one pixel wide. */
export const SCREEN_DPI = 96
export const PRINT_DPI = 300
const USUAL_WIDTH = { mm: 180, px: 1600 }
const USUAL_WIDTH_PT = USUAL_WIDTH.mm * PT_PER_MM
/** On each side, as a share of the maze's width or height, whichever is less. */
const MARGIN = 0.04

export type Subject = Pick<Puzzle, 'maze' | 'footprint'>

const marginOf = ({ footprint: { box } }: Subject): number => MARGIN * Math.min(widthOf(box), heightOf(box))
const unitsAcross = (subject: Subject): number => widthOf(subject.footprint.box) + 2 * marginOf(subject)

/** Below this width, the walls run together. */
function leastPictureWidthPt(subject: Subject, dpi?: number): number {
  const { footprint } = subject
  if (!dpi) return unitsAcross(subject) * scaleForCorridor(footprint, LEAST_PRINTABLE_CORRIDOR_MM)
  const pixel = PT_PER_INCH / dpi
  const scale = scaleForCorridor(footprint, ((footprint.wall > 0 ? 2 : 1) * pixel) / PT_PER_MM)
  return unitsAcross(subject) * Math.ceil(scale / pixel - 1e-6) * pixel + pixel
}

/** As wide as a page. A maze that is too fine for that gets a larger picture, at a screen's resolution. */
export function usualPictureSize(subject: Subject, isPixels: boolean): PictureSize {
  const { box } = subject.footprint
  // A tall, narrow maze stays within the height of two pages.
  const widthPt = USUAL_WIDTH_PT * Math.min(1, (3 * widthOf(box)) / heightOf(box))
  const isClear = corridorMm(subject.footprint, widthPt / unitsAcross(subject)) >= 2 * LEAST_PRINTABLE_CORRIDOR_MM
  if (isClear) return { widthPt, dpi: isPixels ? PRINT_DPI : undefined }
  const dpi = isPixels ? SCREEN_DPI : undefined
  return { widthPt: Math.max(2 * widthPt, leastPictureWidthPt(subject, dpi)), dpi }
}

/** One width for all of some mazes: the usual one, or more where a maze is too fine for that. */
export function commonWidth(subjects: Subject[], unit: 'mm' | 'px'): number {
  const needed = subjects.map((subject) => {
    const { widthPt, dpi } = usualPictureSize(subject, unit === 'px')
    return unit === 'mm' ? Math.ceil(widthPt / PT_PER_MM - 1e-6) : dpi === SCREEN_DPI ? pixelsIn(widthPt, dpi) + 1 : 0
  })
  return Math.max(USUAL_WIDTH[unit], ...needed)
}

export const sizeInPixels = (width: number): PictureSize => ({
  widthPt: (width * PT_PER_INCH) / SCREEN_DPI,
  dpi: SCREEN_DPI,
})

export const sizeOnPaper = (widthMm: number, dpi?: number): PictureSize => ({ widthPt: widthMm * PT_PER_MM, dpi })

export const pixelsIn = (points: number, dpi: number): number => Math.max(1, Math.round((points * dpi) / PT_PER_INCH))

/** One maze, cropped close. In pixels, the walls of a square maze fall on whole ones, so that they are sharp. */
export function composePicture(subject: Subject, options: PictureOptions, typesetter: Typesetter): Page {
  const { maze, footprint } = subject
  const { dpi, title, withAnswer, isTransparent } = options
  const look = lookFor(maze, options.look)
  const least = leastPictureWidthPt(subject, dpi)
  if (options.widthPt < least) {
    const width = dpi
      ? `${formatCount(pixelsIn(least, dpi) + 1)} pixels`
      : `${formatCount(Math.ceil(least / PT_PER_MM))} mm`
    throw new InputError(`At this size the walls would run together. The picture must be at least ${width} wide.`)
  }
  const snap = (points: number, round = Math.round): number =>
    dpi ? (Math.max(1, round((points * dpi) / PT_PER_INCH)) * PT_PER_INCH) / dpi : points
  const widthPt = snap(options.widthPt)
  const exactScale = widthPt / unitsAcross(subject)
  const scale = isSquare(maze) ? snap(exactScale, Math.floor) : exactScale
  const wallPt = snap(Math.max(look.wallWidth * scale, LEAST_LINE_PT), Math.ceil)
  const margin = marginOf(subject) * scale

  const room = { left: margin, top: margin, right: widthPt - margin, bottom: margin + widthPt }
  const heading = new Furniture(room, typesetter, widthPt / USUAL_WIDTH_PT)
  heading.text(title, { size: 22, bold: true })
  heading.space(12)
  const { box } = footprint
  const heightPt = snap(heading.room.top + heightOf(box) * scale + margin)
  if (dpi) checkPixelCount(pixelsIn(widthPt, dpi), pixelsIn(heightPt, dpi))

  const wallEdge = maze.style === 'blocks' ? 0 : wallPt / 2
  const align = (points: number): number => {
    const pixel = PT_PER_INCH / (dpi ?? 1)
    return dpi ? Math.round((points - wallEdge) / pixel) * pixel + wallEdge : points
  }
  const x = align((widthPt - (box.left + box.right) * scale) / 2)
  const y = align(heading.room.top - box.top * scale)
  const background: Item[] = isTransparent ? [] : [{ kind: 'background', colour: WHITE }]
  return {
    widthPt,
    heightPt,
    look: { ...look, wallWidth: wallPt / scale },
    items: [
      ...background,
      ...heading.items,
      { kind: 'maze', maze: { ...maze, look: undefined }, x, y, scale, withAnswer },
    ],
  }
}
