import { growBox } from '../../maze/geometry'
import { shapeOf } from '../../maze/shapes/list'
import { planOf, type Plan } from '../plan/plan'
import { traceSharpChains } from '../plan/rounding'
import { traceStraightRoute } from '../straight-route'
import { traceBlocks } from '../walls/blocks'
import { traceRingWalls } from '../walls/rings'
import { traceTiledWalls } from '../walls/tiled'
import { RIBBON_INSET, traceWovenGaps, traceWovenWalls } from '../walls/woven'
import { drawInk, drawSmoothAnswer, fillFloor, fillSolids, isDotted, OVERSCAN, shadeOf } from './parts'
import type { Drawing, Measures, Style, Subject } from './style'

/** A route's share of its corridor, and its most of what the walls leave of a door. It keeps to the middle, so it covers no wall. */
const ANSWER_WIDTH = 0.46
const MOST_OF_A_DOOR = 0.75
/** In a mesh, the way may pass nearer to the ink. */
const MESH_ANSWER_WIDTH = 0.24
/** In a mesh, walls thicken slowly beyond this, so that the rim stays heavier and doors stay open. */
const MESH_WALL = { usual: 0.12, growth: 0.2 }
const BLOCK_RADIUS = 0.3

function wallWidthOf({ maze, look: { wallWidth }, isWoven }: Subject): number {
  if (maze.style === 'blocks') return 0
  if (maze.mesh) return Math.min(wallWidth, MESH_WALL.usual + MESH_WALL.growth * (wallWidth - MESH_WALL.usual))
  // Ribbons have two edges to a wall, which must not run together.
  return isWoven ? 0.6 * wallWidth : wallWidth
}

function measure(subject: Subject): Measures {
  const { maze, look, isWoven } = subject
  const { doorWidth, wallReach } = shapeOf(maze)
  const wall = wallWidthOf(subject)
  const corridor = 1 - wall - (isWoven ? 2 * RIBBON_INSET : 0)
  const answer = maze.mesh
    ? MESH_ANSWER_WIDTH
    : Math.min(ANSWER_WIDTH * corridor, MOST_OF_A_DOOR * Math.max(0.1, corridor - 1 + doorWidth))
  return { wall, corridor, answer, reach: isWoven ? Math.max(look.wallWidth / 2, RIBBON_INSET) : wall * wallReach }
}

/** Scattered cells have no pattern worth keeping, so their walls are calmed. */
export const linesPlan = ({ maze, region }: Drawing): Plan => planOf(maze, region, !!shapeOf(maze).isScattered)

function drawWalls(drawing: Drawing): void {
  const { maze, region, pen, look, isWoven } = drawing
  const { tiling, hasCorners } = shapeOf(maze)
  const box = growBox(region, OVERSCAN)
  if (maze.style === 'blocks') {
    const radius = look.corners === 'round' ? BLOCK_RADIUS : 0
    return pen.fill(look.wallColour, (path) => traceBlocks(maze, box, { radius, frame: look.wallWidth }, path))
  }
  if (isWoven) {
    const shade = { colour: shadeOf(look), width: 2 * RIBBON_INSET, round: false }
    pen.group('shading', () => pen.stroke(shade, (path) => traceWovenGaps(maze, box, path)))
  }
  fillSolids(drawing)
  const round = look.corners === 'round' || !hasCorners || !!maze.mesh
  pen.stroke({ colour: look.wallColour, width: wallWidthOf(drawing), round }, (path) => {
    if (maze.mesh) traceSharpChains(linesPlan(drawing), path)
    else if (isWoven) traceWovenWalls(maze, box, path)
    else if (tiling) traceTiledWalls(maze, tiling, box, path)
    else traceRingWalls(maze, box, path)
  })
  drawInk(drawing)
}

/** Each wall where its cells have it. */
export const lines: Style = {
  measure,
  drawFloor: (drawing) => fillFloor(drawing, drawing.look.floorColour),
  drawWalls,
  drawAnswer(drawing, route) {
    const { maze, region, pen, look } = drawing
    const width = measure(drawing).answer
    if (maze.mesh) return drawSmoothAnswer(drawing, linesPlan(drawing), route, width)
    pen.stroke({ colour: look.routeColour, width, round: true }, (path) =>
      traceStraightRoute(maze, route, region, { width, isDotted: isDotted(look) }, path),
    )
  },
  coversFloor: () => false,
}
