import { OUTSIDE, SOLID } from '../maze/cell'
import { growBox, type Box } from '../maze/geometry'
import { hasCrossings } from '../maze/graph'
import { gridOf } from '../maze/grid-of'
import { blend, type Look } from '../maze/look'
import type { Maze } from '../maze/maze'
import { shapeOf } from '../maze/shapes/list'
import { traceArea, traceLine, traceRings } from './cell-outline'
import type { Pen } from './pen'
import { traceBlocks } from './walls/blocks'
import { inkOf, meshWallsIn } from './walls/mesh'
import { traceRingWalls } from './walls/rings'
import { traceTiledWalls } from './walls/tiled'
import { RIBBON_INSET, traceWovenGaps, traceWovenWalls } from './walls/woven'

/** Lines are cut off this far outside a region, where their ends cannot show in it. */
const OVERSCAN = 1

/** Ribbons have two edges to a wall, which must not run together. */
export const lineWidth = (maze: Maze, look: Look, isWoven = hasCrossings(maze)): number =>
  isWoven ? look.wallWidth * 0.6 : look.wallWidth

/** The most that any maze's walls reach beyond its cells. */
export const wallReach = (look: Look): number => Math.max(look.wallWidth / 2, RIBBON_INSET)

/** The clear width between two walls, in maze units. */
export function corridorWidth(maze: Maze, look: Look, isWoven = hasCrossings(maze)): number {
  return maze.style === 'blocks' ? 1 : 1 - lineWidth(maze, look, isWoven) - (isWoven ? 2 * RIBBON_INSET : 0)
}

export function drawFloor(maze: Maze, region: Box, pen: Pen, look: Look): void {
  const isInMaze = (cell: number): boolean => maze.cells[cell] !== OUTSIDE
  pen.fill(look.floorColour, (path) => traceArea(gridOf(maze), growBox(region, OVERSCAN), isInMaze, path))
}

/**
 * Draws all that shows in `region`, and a little around it, so a caller that redraws a part must clip.
 * Finding `isWoven` reads the whole maze: one who draws many small regions should pass it.
 */
export function drawWalls(maze: Maze, region: Box, pen: Pen, look: Look, isWoven = hasCrossings(maze)): void {
  const { cells } = maze
  const { tiling, hasCorners } = shapeOf(maze)
  const box = growBox(region, OVERSCAN)
  if (maze.style === 'blocks') return pen.fill(look.wallColour, (path) => traceBlocks(maze, box, look, path))

  if (maze.mesh) {
    pen.fill(look.wallColour, (path) => traceArea(gridOf(maze), box, (cell) => cells[cell] === SOLID, path))
    pen.stroke({ colour: look.wallColour, width: lineWidth(maze, look, isWoven), round: true }, (path) =>
      meshWallsIn(maze, box).forEach((line) => traceLine(line, path)),
    )
    return pen.fill(look.wallColour, (path) => traceRings(inkOf(maze, maze.mesh!), path))
  }
  if (isWoven) {
    // Unshaded, the gaps between ribbons look like corridors.
    const shade = { colour: blend(look.floorColour, look.wallColour, 0.18), width: 2 * RIBBON_INSET, round: false }
    pen.group('shading', () => pen.stroke(shade, (path) => traceWovenGaps(maze, box, path)))
  }
  pen.fill(look.wallColour, (path) => traceArea(gridOf(maze), box, (cell) => cells[cell] === SOLID, path))
  const round = look.corners === 'round' || !hasCorners
  pen.stroke({ colour: look.wallColour, width: lineWidth(maze, look, isWoven), round }, (path) => {
    if (isWoven) traceWovenWalls(maze, box, path)
    else if (tiling) traceTiledWalls(maze, tiling, box, path)
    else traceRingWalls(maze, box, path)
  })
}
