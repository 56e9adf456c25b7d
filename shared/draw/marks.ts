import { NO_CELL, OUTSIDE } from '../maze/cell'
import { boxBetween, centreOf, distance, type Box, type Point } from '../maze/geometry'
import { hasCrossings } from '../maze/graph'
import { gridOf } from '../maze/grid-of'
import type { Look } from '../maze/look'
import type { Maze } from '../maze/maze'
import { isInRing } from '../maze/rings'
import { shapeOf } from '../maze/shapes/list'
import { distanceToLines } from './curves'
import { drawEmblem, UPRIGHT, type Spot } from './draw-emblem'
import { measuresOf } from './draw-maze'
import { ARROW, ARROW_HALF_WIDTH, DOT, EMBLEMS, STAR, type Emblem } from './emblems'
import { joinBoxes } from './join-boxes'
import { endpointsOf, openingAt, type Opening } from './openings'
import type { Pen } from './pen'
import { RIBBON_INSET } from './walls/woven'

interface Mark extends Spot {
  emblem: Emblem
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
const SLANTS = [0, Math.PI / 4, -Math.PI / 4]
const SLANT_LEAD = 0.5
/** The other styles stray from the cells, and their answers run out through the opening. */
const LOOSE_LINE = 0.1
const ELBOW_ROOM = 0.15
const PROBE_STEP = 1 / 4

/** The most that any maze's walls reach beyond its cells, where they open. */
const wallReach = (look: Look): number =>
  Math.max(look.wallWidth / 2, RIBBON_INSET) + (look.style === 'lines' ? 0 : LOOSE_LINE)

/** Marks grow with the maze's longer side, so that on a page they keep about the same size. */
const markScale = (span: number): number => Math.max(0.8, span / 18)

function spanOf(maze: Maze): number {
  const { width, height } = gridOf(maze).geometry
  return Math.max(width, height)
}

const emblemSize = ({ marks }: Look): number => (marks === 'letters' || marks === 'a-to-b' ? LETTER : DRAWING)

/** The most that walls and marks can reach beyond a grid whose longer side is `span`, in maze units. */
export function markReach(span: number, look: Look): number {
  const reach = EMBLEMS[look.marks] ? SHORT_ARROW + GAP + emblemSize(look) : LONE_ARROW
  return wallReach(look) + (GAP + reach) * markScale(span)
}

export const markMargin = (maze: Maze, look: Look): number => markReach(spanOf(maze), look)

/** From -1 to 1 along a spot and across it. `girth` is its half width, as a share of its size. */
function pointOn({ centre, size, direction }: Spot, girth: number, along: number, across: number): Point {
  return {
    x: centre.x + size * ((direction.x * along) / 2 - direction.y * across * girth),
    y: centre.y + size * ((direction.y * along) / 2 + direction.x * across * girth),
  }
}

/** Whether a spot is clear of the maze's own cells, with some room to each side for their walls. */
function isClear(maze: Maze, spot: Spot, girth: number): boolean {
  const { geometry } = gridOf(maze)
  for (let along = -1; along <= 1; along += PROBE_STEP) {
    for (let across = -1; across <= 1; across += PROBE_STEP) {
      const { x, y } = pointOn(spot, girth + ELBOW_ROOM / spot.size, along, across)
      const cell = geometry.cellAt(x, y)
      if (cell !== NO_CELL && maze.cells[cell] !== OUTSIDE) return false
    }
  }
  return !maze.mesh || isClearOfInk(maze.mesh.ink, spot, girth)
}

/** Outside the drawing, and touching no line of it, however fine. The spot counts as a row of discs. */
function isClearOfInk(ink: number[][], spot: Spot, girth: number): boolean {
  if (ink.some((ring) => isInRing(ring, spot.centre.x, spot.centre.y))) return false
  const lines = ink.flatMap((ring) => [ring, [...ring.slice(-2), ...ring.slice(0, 2)]])
  const ends = 1 - 2 * girth
  return [...new Set([-ends, 0, ends])].every(
    (along) => distanceToLines(lines, pointOn(spot, girth, along, 0)) > girth * spot.size + ELBOW_ROOM / 2,
  )
}

/** The arrow, then the emblem beyond it where there is room. In a nook of the outline they slant, or else shrink. */
function spotsOutside(maze: Maze, look: Look, { middle, outward }: Opening, isStart: boolean, most: number): Spot[] {
  function inLine(sizes: number[], gap: number, slant: number): Spot[] {
    const away = {
      x: outward.x * Math.cos(slant) - outward.y * Math.sin(slant),
      y: outward.y * Math.cos(slant) + outward.x * Math.sin(slant),
    }
    // A slanting arrow sets out from the middle of the outside cell, clear of the wall that it leans over.
    const lead = slant === 0 ? wallReach(look) : SLANT_LEAD
    let reach = 0
    return sizes.map((size, index) => {
      const at = (reach += gap + size) - size / 2
      const centre = { x: middle.x + outward.x * lead + away.x * at, y: middle.y + outward.y * lead + away.y * at }
      return { centre, size, direction: index > 0 ? UPRIGHT : isStart ? { x: -away.x, y: -away.y } : away }
    })
  }

  const fullScale = markScale(spanOf(maze))
  for (const shares of [...(EMBLEMS[look.marks] ? [[SHORT_ARROW, emblemSize(look)]] : []), [LONE_ARROW]]) {
    const largest = Math.max(...shares)
    for (let scale = Math.min(fullScale, most / largest); scale * largest > LEAST_ARROW; scale *= 0.8) {
      const sizes = shares.map((share) => share * scale)
      // A slanting line starts farther out, and must still end within the margin.
      for (const slant of scale + SLANT_LEAD <= fullScale ? SLANTS : [0]) {
        const spots = inLine(sizes, GAP * scale, slant)
        if (spots.every((spot, index) => isClear(maze, spot, index > 0 ? 0.5 : ARROW_HALF_WIDTH))) return spots
      }
    }
  }
  return inLine([LEAST_ARROW], GAP * LEAST_ARROW, 0)
}

function markInCell(maze: Maze, look: Look, cell: number, emblem: Emblem | undefined, isWoven?: boolean): Mark {
  const isStart = cell === maze.start
  const { geometry, rooms } = gridOf(maze)
  const centre = centreOf(geometry, cell)
  const { corridor, wall } = measuresOf(maze, look, isWoven)
  const room = 2 * distanceToLines(rooms?.outlineOf(cell) ?? [], centre) - wall
  return {
    emblem: emblem ?? (isStart ? DOT : STAR),
    colour: isStart ? look.startColour : look.endColour,
    centre,
    size: 0.85 * Math.min(room, corridor * shapeOf(maze).floorWidth(cell)),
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
    const emblem = EMBLEMS[look.marks]?.[isStart ? 0 : 1]
    const inCell = markInCell(maze, look, cell, emblem, isWoven)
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
    marks.push({ ...inCell, ...arrow, emblem: ARROW })
    if (emblem) marks.push({ ...inCell, ...beyond })
    if (beyond || !emblem) handles.push(markInCell(maze, look, cell, undefined, isWoven))
  }
  return { marks, handles }
}

/** On the rim, an arrow at the opening; elsewhere a mark in the cell. Their shapes tell them apart without colour. */
export function drawMarks(maze: Maze, pen: Pen, look: Look, isWoven?: boolean): void {
  for (const mark of marksOf(maze, look, isWoven).marks) drawEmblem(mark.emblem, mark, mark.colour, pen)
}

/** For the editor: shows the cells of a start or end whose marks stand outside the rim, so that they can be dragged. */
export function drawMarkHandles(maze: Maze, pen: Pen, look: Look, isWoven?: boolean): void {
  for (const mark of marksOf(maze, look, isWoven).handles) {
    drawEmblem(mark.emblem, { ...mark, size: 0.75 * mark.size }, mark.colour, pen)
  }
}

/** An arrow is narrower than its spot, and in a corner the rest of the spot would cost the maze some of the page. */
function boxOfMark(mark: Mark): Box {
  const girth = mark.emblem === ARROW ? ARROW_HALF_WIDTH : 0.5
  const diagonal = (across: number): Box =>
    boxBetween(pointOn(mark, girth, 1, across), pointOn(mark, girth, -1, -across))
  return joinBoxes(diagonal(1), diagonal(-1))
}

export const markBoxes = (maze: Maze, look: Look): Box[] => marksOf(maze, look).marks.map(boxOfMark)
