import { OUTSIDE } from '../maze/cell'
import { boxBetween, centreOf, distance, growBox, type Box, type Point } from '../maze/geometry'
import { hasCrossings } from '../maze/graph'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import { drawPicture, UPRIGHT, type Spot } from './draw-picture'
import type { Look } from './look'
import { endpointsOf, openingAt, type Opening } from './openings'
import type { Pen } from './pen'
import { ARROW, ARROW_HALF_WIDTH, DOT, PICTURES, STAR, type Picture } from './pictures'
import { corridorWidth } from './walls'

interface Mark extends Spot {
  picture: Picture
  colour: string
}

/** Sizes outside the rim, as shares of `markScale`. */
const LONE_ARROW = 1
const SHORT_ARROW = 0.6
const LETTER = 0.95
const DRAWING = 1.9
const GAP = 0.12
/** An arrow this long fits in the one outside cell that every opening faces. */
const LEAST_ARROW = 0.6

/** Marks grow with the maze's longer side, so that on a page they keep about the same size. */
const markScale = (span: number): number => Math.max(0.8, span / 18)

function spanOf(maze: Maze): number {
  const { width, height } = gridOf(maze).geometry
  return Math.max(width, height)
}

const pictureSize = ({ marks }: Look): number => (marks === 'letters' || marks === 'a-to-b' ? LETTER : DRAWING)

/** The most that walls and marks can reach beyond a grid whose longer side is `span`, in maze units. */
export function markReach(span: number, look: Look): number {
  const reach = PICTURES[look.marks] ? SHORT_ARROW + GAP + pictureSize(look) : LONE_ARROW
  return look.wallWidth / 2 + (GAP + reach) * markScale(span)
}

export const markMargin = (maze: Maze, look: Look): number => markReach(spanOf(maze), look)

const boxOfSpot = ({ centre, size }: Spot): Box => growBox(boxBetween(centre, centre), size / 2)

/** Whether a spot is clear of the maze's own cells. */
function isClear(maze: Maze, spot: Spot, reach: number): boolean {
  const { geometry } = gridOf(maze)
  let clear = true
  geometry.forEachCellIn(growBox(boxOfSpot(spot), 0.5), (cell) => {
    clear &&= maze.cells[cell] === OUTSIDE || distance(centreOf(geometry, cell), spot.centre) >= reach * spot.size + 0.5
  })
  return clear
}

/** The arrow, then the picture beyond it where there is room: smaller in a nook of the outline. */
function spotsOutside(maze: Maze, look: Look, { middle, outward }: Opening, isStart: boolean, most: number): Spot[] {
  const spotAt = (from: number, size: number, direction: Point): Spot => {
    const away = look.wallWidth / 2 + from + size / 2
    return { centre: { x: middle.x + outward.x * away, y: middle.y + outward.y * away }, size, direction }
  }
  const arrow = (scale: number, size: number): Spot =>
    spotAt(GAP * scale, size * scale, isStart ? { x: -outward.x, y: -outward.y } : outward)
  const fullScale = markScale(spanOf(maze))
  if (PICTURES[look.marks]) {
    const size = pictureSize(look)
    for (let scale = Math.min(fullScale, most / size); scale * size > 0.7; scale *= 0.8) {
      const spots = [arrow(scale, SHORT_ARROW), spotAt((2 * GAP + SHORT_ARROW) * scale, size * scale, UPRIGHT)]
      if (isClear(maze, spots[0], 0.4) && isClear(maze, spots[1], 0.6)) return spots
    }
  }
  for (let scale = Math.min(fullScale, most); scale > LEAST_ARROW; scale *= 0.8) {
    if (isClear(maze, arrow(scale, LONE_ARROW), 0.45)) return [arrow(scale, LONE_ARROW)]
  }
  return [arrow(LEAST_ARROW, LONE_ARROW)]
}

function markInCell(maze: Maze, look: Look, cell: number, picture: Picture | undefined, isWoven?: boolean): Mark {
  const isStart = cell === maze.start
  return {
    picture: picture ?? (isStart ? DOT : STAR),
    colour: isStart ? look.startColour : look.endColour,
    centre: centreOf(gridOf(maze).geometry, cell),
    // The middle of a circle is two corridors across.
    size: 0.85 * corridorWidth(maze, look, isWoven) * (maze.shape === 'circle' && cell === 0 ? 2 : 1),
    direction: UPRIGHT,
  }
}

/** `handles` are the dots and stars for cells whose marks all stand outside them. */
function marksOf(maze: Maze, look: Look, isWoven = hasCrossings(maze)): { marks: Mark[]; handles: Mark[] } {
  const marks: Mark[] = []
  const handles: Mark[] = []
  const endpoints = endpointsOf(maze).map((cell) => ({ cell, opening: openingAt(maze, cell) }))
  const openings = endpoints.flatMap(({ opening }) => opening ?? [])
  for (const { cell, opening } of endpoints) {
    const isStart = cell === maze.start
    const picture = PICTURES[look.marks]?.[isStart ? 0 : 1]
    const inCell = markInCell(maze, look, cell, picture, isWoven)
    if (!opening) {
      marks.push(inCell)
      continue
    }
    // Marks that stand side by side must not overlap.
    const most = openings.reduce(
      (least, { middle, outward }) =>
        middle === opening.middle || outward.x * opening.outward.x + outward.y * opening.outward.y < -0.5
          ? least
          : Math.min(least, distance(middle, opening.middle)),
      Infinity,
    )
    const [arrow, beyond] = spotsOutside(maze, look, opening, isStart, most)
    marks.push({ ...inCell, ...arrow, picture: ARROW })
    if (picture) marks.push({ ...inCell, ...beyond })
    if (beyond || !picture) handles.push(markInCell(maze, look, cell, undefined, isWoven))
  }
  return { marks, handles }
}

/** On the rim, an arrow at the opening; elsewhere a mark in the cell. Their shapes tell them apart without colour. */
export function drawMarks(maze: Maze, pen: Pen, look: Look, isWoven?: boolean): void {
  for (const mark of marksOf(maze, look, isWoven).marks) drawPicture(mark.picture, mark, mark.colour, pen)
}

/** For the editor: shows the cells of a start or end whose marks stand outside the rim, so that they can be dragged. */
export function drawMarkHandles(maze: Maze, pen: Pen, look: Look, isWoven?: boolean): void {
  for (const mark of marksOf(maze, look, isWoven).handles) {
    drawPicture(mark.picture, { ...mark, size: 0.75 * mark.size }, mark.colour, pen)
  }
}

/** An arrow is narrower than its spot, and in a corner the rest of the spot would cost the maze some of the page. */
function boxOfMark(mark: Mark): Box {
  if (mark.picture !== ARROW) return boxOfSpot(mark)
  const { centre, size, direction } = mark
  const reach = (along: number, across: number): number =>
    size * (Math.abs(along) / 2 + ARROW_HALF_WIDTH * Math.abs(across))
  const x = reach(direction.x, direction.y)
  const y = reach(direction.y, direction.x)
  return { left: centre.x - x, top: centre.y - y, right: centre.x + x, bottom: centre.y + y }
}

export const markBoxes = (maze: Maze, look: Look): Box[] => marksOf(maze, look).marks.map(boxOfMark)
