import { corridorMm } from '../draw/footprint'
import { LEAST_LINE_PT, PT_PER_MM } from '../draw/paper'
import { growBox, type Box } from '../maze/geometry'
import { heightOf, widthOf, type MazeItem } from './page'
import type { Puzzle } from './puzzle'

/** How many mazes stand side by side on a page, and one above another. */
export interface Arrangement {
  across: number
  down: number
}

export const ALONE: Arrangement = { across: 1, down: 1 }

const LARGEST_CELL_PT = 30 * PT_PER_MM
const LEAST_SLOT_PT = 50
/** More columns than rows leave wide gaps on an upright page, so they must make the mazes this much larger. */
const GAIN_FOR_MORE_COLUMNS = 1.12

/** The arrangement in which boxes of these proportions come out largest. */
export function arrange(boxes: Box[], perPage: number, room: Box): Arrangement {
  const merit = ({ across, down }: Arrangement): number => {
    const leastSide = Math.min(widthOf(room) / across, heightOf(room) / down)
    // However thin its maze, a slot needs room for a caption: of those that have none, the widest is best.
    if (leastSide < LEAST_SLOT_PT) return -Number.MAX_SAFE_INTEGER / leastSide
    const handicap = across > down && widthOf(room) < heightOf(room) ? GAIN_FOR_MORE_COLUMNS : 1
    const scaleOf = (box: Box): number =>
      Math.min(widthOf(room) / across / widthOf(box), heightOf(room) / down / heightOf(box)) / handicap
    return boxes.reduce((sum, box) => sum + Math.log(scaleOf(box)), 0)
  }
  return Array.from({ length: perPage }, (_, index) => ({ across: index + 1, down: perPage / (index + 1) }))
    .filter(({ down }) => Number.isInteger(down))
    .reduce((best, other) => (merit(other) > merit(best) ? other : best))
}

export function slotsIn(room: Box, { across, down }: Arrangement, gutter: number): Box[] {
  const width = (widthOf(room) - (across - 1) * gutter) / across
  const height = (heightOf(room) - (down - 1) * gutter) / down
  return Array.from({ length: across * down }, (_, index) => {
    const left = room.left + (index % across) * (width + gutter)
    const top = room.top + Math.floor(index / across) * (height + gutter)
    return { left, top, right: left + width, bottom: top + height }
  })
}

/** A maze stays a line's width clear of its room's edges. */
function scaleIn({ footprint: { box } }: Pick<Puzzle, 'footprint'>, room: Box, most = LARGEST_CELL_PT): number {
  const clear = growBox(room, -LEAST_LINE_PT)
  return Math.max(0, Math.min(widthOf(clear) / widthOf(box), heightOf(clear) / heightOf(box), most))
}

export const corridorMmIn = (puzzle: Pick<Puzzle, 'footprint'>, room: Box): number =>
  corridorMm(puzzle.footprint, scaleIn(puzzle, room))

export const spareHeightIn = (puzzle: Puzzle, room: Box): number =>
  Math.max(0, heightOf(room) - heightOf(puzzle.footprint.box) * scaleIn(puzzle, room) - 2 * LEAST_LINE_PT)

/** In the middle of `room`. */
export function placeMaze(puzzle: Puzzle, room: Box, withAnswer: boolean, mostScale?: number): MazeItem {
  const { left, top, right, bottom } = puzzle.footprint.box
  const scale = scaleIn(puzzle, room, mostScale)
  const x = (room.left + room.right - (left + right) * scale) / 2
  const y = (room.top + room.bottom - (top + bottom) * scale) / 2
  return { kind: 'maze', maze: puzzle.maze, x, y, scale, withAnswer }
}
