import type { Layout } from '../document/layout'
import { footprintOf, scaleForCorridor } from '../draw/footprint'
import { markReach } from '../draw/marks'
import { LEAST_CORRIDOR_MM, PT_PER_MM } from '../draw/paper'
import { sizeOfBox, type Space } from '../generate/size'
import type { WallStyle } from '../maze/cells'
import type { Box } from '../maze/geometry'
import { createMaze, type Maze } from '../maze/maze'
import type { GridSize, Shape } from '../maze/shapes/list'
import { Composer } from './compose'
import { heightOf, widthOf } from './page'
import { isPoster, roomOnPoster } from './poster'
import type { Puzzle } from './puzzle'
import { corridorMmIn } from './slots'
import { Typesetter } from './text'

/** Wider than the least that each needs, so that tracing is a pleasure. */
const CORRIDOR_MM = { crayon: 9.5, pencil: 5 } as const
export type PenName = keyof typeof CORRIDOR_MM

/** About the width of a letter. Only the number of lines matters here. */
const typesetter = new Typesetter((text) => 0.6 * text.length)

/** The room for one maze on a page, beneath all that the layout prints above it. */
function roomOnPage(layout: Layout): Box {
  if (isPoster(layout)) return roomOnPoster(layout)
  const maze = createMaze({ shape: 'square', rows: 1, cols: 1 })
  const footprint = footprintOf(maze, layout.look)
  const puzzle: Puzzle = { maze, number: 1, footprint, difficulty: { level: 'easy', score: 0, stars: 1 } }
  const composer = new Composer(layout, typesetter)
  return composer.roomFor(puzzle, composer.sectionFor([puzzle], layout.perPage, false))
}

export const corridorMmOnPage = (maze: Maze, layout: Layout): number =>
  corridorMmIn({ footprint: footprintOf(maze, layout.look) }, roomOnPage(layout))

/** What the marks at its two ends leave of a drawing's place. */
const WITHOUT_MARKS = 0.86

/** The largest drawing whose corridors a pencil can follow on the layout's page. */
export function spaceOnPage(layout: Layout, style = layout.look.style): Space {
  const room = roomOnPage(layout)
  const footprint = footprintOf(createMaze({ shape: 'square', rows: 1, cols: 1 }), { ...layout.look, style })
  const scale = scaleForCorridor(footprint, LEAST_CORRIDOR_MM.pencil) / WITHOUT_MARKS
  return { width: widthOf(room) / scale, height: heightOf(room) / scale }
}

/** The size, in rooms, that fills its place on the layout's page with corridors to suit the pen. A circle's rows are rings. */
export function sizeForPaper(layout: Layout, pen: PenName, shape: Shape, style: WallStyle = 'walls'): GridSize {
  const room = roomOnPage(layout)
  const scale = (CORRIDOR_MM[pen] * PT_PER_MM) / (style === 'blocks' ? 1 : 1 - layout.look.wallWidth)
  const width = widthOf(room) / scale
  const height = heightOf(room) / scale - 2 * markReach(Math.max(width, heightOf(room) / scale), layout.look)
  // Blocks have a wall between each two rooms, and one all round.
  const rooms = (units: number): number => (style === 'blocks' ? (units - 1) / 2 : units)
  return sizeOfBox(shape, rooms(width), rooms(height))
}
