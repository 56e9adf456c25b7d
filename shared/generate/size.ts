import { SPAN, type Figure } from '../figure/figure'
import { areaOf } from '../figure/region'
import { distance } from '../maze/geometry'
import { type GridSize, type Shape, shapeOf } from '../maze/shapes/list'
import { pointsRound, segmentsOf } from './fit/segments'

/** The largest grid that fits a box, in maze units, where a corridor is about 1 wide. */
export const sizeOfBox = (shape: Shape, width: number, height: number): GridSize => ({
  shape,
  ...shapeOf({ shape }).sizeOfBox(width, height),
})

const sideAt = (aim: number): number => Math.round(10 + 10 * aim)

/** The size that a level chooses: 10 × 10 for easy (aim 0), and 10 more a side for each level up, or about as many rooms. */
export function usualSize(shape: Shape, aim: number): GridSize {
  const side = sideAt(aim)
  return shapeOf({ shape }).round
    ? { shape, rows: Math.round(0.56 * side), cols: 1 }
    : { shape, rows: side, cols: side }
}

/** What the rim takes of a figure, all round. */
const RIM = 0.35
/** In corridor widths: the longer side of a figure that fills a page at a pencil's width, and of text on a page that is turned. */
const MOST_SPAN = { drawing: 54, text: 76 }
/** The least width of a usual limb or stroke, at easy and at expert. Two corridors leave a choice, and three a trap. */
const LEAST_LIMB = { easy: 2.9, expert: 4.6 }

/** The grid on which a figure holds about as many rooms as the level's square does, and has room for them in its limbs. */
export function sizeForFigure(shape: Shape, aim: number, { width, height, body, ink, letters }: Figure): GridSize {
  const whole = areaOf(body)
  const area = Math.max(0.6 * whole, whole - areaOf(ink))
  const edge = body
    .map(pointsRound)
    .flatMap(segmentsOf)
    .reduce((sum, { from, to }) => sum + distance(from, to), 0)
  const floor = (sideAt(aim) + 1) ** 2 * shapeOf({ shape }).cellArea
  const forRooms = (RIM * edge + Math.sqrt((RIM * edge) ** 2 + 4 * area * floor)) / (2 * area)
  const limb = LEAST_LIMB.easy + ((LEAST_LIMB.expert - LEAST_LIMB.easy) * aim) / 3
  const forLimbs = (limb * Math.sqrt(shapeOf({ shape }).cellArea) * edge) / (2 * whole)
  // Letters too thin for a maze are of no use at any size of page.
  const most = Math.max(
    MOST_SPAN[letters ? 'text' : 'drawing'] / SPAN,
    letters ? (forLimbs * LEAST_LIMB.easy) / limb : 0,
  )
  const scale = Math.min(most, Math.max(forRooms, forLimbs))
  if (shapeOf({ shape }).round) return sizeOfBox(shape, 1.2 * SPAN * scale, 1.2 * SPAN * scale)
  return sizeOfBox(shape, width * scale + 1, height * scale + 1)
}
