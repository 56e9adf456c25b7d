import { InputError } from '../base/input-error'
import { SPAN, type Figure } from '../figure/figure'
import { areaOf } from '../figure/region'
import { type GridSize, type Shape, shapeOf } from '../maze/shapes/list'
import { roughFloor } from './fit/ground'
import { lengthOf } from './fit/segments'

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

export interface Space {
  width: number
  height: number
}

/** What the rim takes of a figure, all round. */
const RIM = 0.35
/** In corridor widths, for a pencil: what both A4 and Letter hold of a drawing with its marks, and of text when they are turned. */
const USUAL_SPACE: Space = { width: 45, height: 54 }
const MOST_TEXT_SPAN = 70
/** Fine detail gets no more than this, and is left as it is drawn: at easy, a crayon must still fit. */
const wantedSpan = (aim: number): number => 22 + 15 * aim
/** The least width of a usual limb or stroke, at easy and at expert. Two corridors leave a choice, and three a trap. */
const LEAST_LIMB = { easy: 2.2, expert: 3.8 }

/** The grid on which a figure holds about as many rooms as the level's square does, and has room for them in its limbs. */
export function sizeForFigure(shape: Shape, aim: number, figure: Figure, space = USUAL_SPACE): GridSize {
  const { width, height, body, letters } = figure
  const floor = roughFloor(figure)
  if (floor.length === 0) throw new InputError('The drawing has no room for a maze: its lines enclose nothing.')
  const [area, edge] = [areaOf(floor), lengthOf(floor)]
  const { cellArea } = shapeOf({ shape })
  const rim = floor === body ? RIM : 0.1
  const forRooms = (rim * edge + Math.sqrt((rim * edge) ** 2 + 4 * area * cellArea * sideAt(aim) ** 2)) / (2 * area)
  const limb = LEAST_LIMB.easy + ((LEAST_LIMB.expert - LEAST_LIMB.easy) * aim) / 3
  const forLimbs = ((limb * Math.max(1, cellArea) + 2 * rim) * edge) / (2 * area)
  // Letters too thin for a maze are of no use at any size of page.
  const scale = letters
    ? Math.max((forLimbs * LEAST_LIMB.easy) / limb, Math.min(MOST_TEXT_SPAN / SPAN, Math.max(forRooms, forLimbs)))
    : Math.min(
        Math.min(space.width, USUAL_SPACE.width) / width,
        Math.min(space.height, USUAL_SPACE.height) / height,
        Math.max(forRooms, Math.min(forLimbs, (wantedSpan(aim) * Math.max(1, cellArea)) / SPAN)),
      )
  if (shapeOf({ shape }).round) return sizeOfBox(shape, 1.2 * SPAN * scale, 1.2 * SPAN * scale)
  return sizeOfBox(shape, width * scale + 1, height * scale + 1)
}
