import type { Font } from 'fontkit'
import { InputError } from '../base/input-error'
import { curvesOfPath } from './curves'
import { withoutTone } from './emoji'
import { figureOf, type Figure } from './figure'
import {
  areaOf,
  areaOfRing,
  grown,
  isInRing,
  partsOf,
  simplified,
  united,
  within,
  without,
  withoutHoles,
  type Region,
} from './region'

/** Most emoji are then about 100 units across. */
const EM = 90
/** Of Noto Emoji Light. */
const LINE_WIDTH = 1.76
/** A gap in an outline is closed if it is narrower than this, and has a room of at least that area behind it. */
const GAP = 5
const LEAST_ROOM = 250
/** A separate part that is less than this share of the largest is only ink: spray, stars, steam. */
const SPECK = 0.06
const COARSE = 0.05

/** An emoji as the font draws it. `holes` are points of the figure where enclosed white is background, as in a handle. */
export function figureOfGlyph(font: Font, emoji: string, holes: [x: number, y: number][] = []): Figure {
  const { glyphs } = font.layout(withoutTone(emoji))
  if (glyphs.length !== 1 || glyphs[0].id === 0)
    throw new InputError(`There is no drawing of ${emoji}. Try another emoji.`)
  const scale = EM / font.unitsPerEm
  const ink = united(curvesOfPath(glyphs[0].path.scale(scale, -scale).toSVG()))
  const parts = partsOf(silhouetteOf(ink))
  const body = parts.filter((part) => areaOf(part) >= SPECK * areaOf(parts[0])).flat()
  const figure = figureOf({ body, ink, lineWidth: LINE_WIDTH })
  if (holes.length === 0) return figure
  const whites = partsOf(without(figure.body, figure.ink))
  const background = holes.flatMap(([x, y]) => whites.findLast(([outer]) => isInRing(outer, x, y)) ?? [])
  return { ...figure, body: without(figure.body, background) }
}

/** Closes only the gaps that let a room leak, so the notches between legs and petals stay sharp. */
function silhouetteOf(ink: Region): Region {
  const filled = withoutHoles(ink)
  const swollen = grown(simplified(filled, COARSE), GAP / 2, COARSE)
  const rooms = united(swollen.filter((ring) => areaOfRing(ring) < -LEAST_ROOM))
  if (rooms.length === 0) return filled
  const closed = grown(withoutHoles(swollen), -GAP / 2 - 4 * COARSE, COARSE)
  return withoutHoles(united(filled, within(grown(rooms, 1.5 * GAP, COARSE), closed)))
}
