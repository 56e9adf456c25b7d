import { coversFloor, drawFloor, drawRoute, drawWalls } from '@shared/draw/draw-maze'
import { traceArea, traceCell } from '@shared/draw/cell-outline'
import { markMargin } from '@shared/draw/marks'
import type { Pen } from '@shared/draw/pen'
import { OUTSIDE } from '@shared/maze/cell'
import { growBox, wholeBox, type Box } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { WHITE } from '@shared/maze/look'
import { canvasPen } from './canvas-pen'
import { drawDistantRoute } from './distant-route'
import { sampleCells } from './sample-cells'
import type { Scene, Tint } from './scene'
import { boxUnder, pixelsOver, type PixelRect, type View } from './view'

/** Pixels to a cell. Below this, lines would run together. */
const LEAST_DRAWN_SCALE = 3
/** Below this, a style hardly shows, and a tile of a large maze would take too long in it. */
const LEAST_STYLED_SCALE = 6
const MOST_CELLS_ALWAYS_STYLED = 2500
const LEAST_GUIDED_SCALE = 12
const GUIDE_COLOUR = '#eceef3'

/** The white around a maze, in cells. */
export function paperMargin({ maze, look }: Pick<Scene, 'maze' | 'look'>): number {
  const { width, height } = gridOf(maze).geometry
  return Math.max(markMargin(maze, look) + 0.3, Math.max(width, height) / 40)
}

/** Paints one rectangle of a canvas afresh: all but the start and end marks. The cost follows the rectangle's size. */
export function paintScene(context: CanvasRenderingContext2D, scene: Scene, view: View, rect: PixelRect): void {
  const { maze, route, isWoven } = scene
  const isTooFine = view.scale < LEAST_STYLED_SCALE && maze.cells.length > MOST_CELLS_ALWAYS_STYLED
  const look = isTooFine ? { ...scene.look, style: 'lines' as const } : scene.look
  const { geometry } = gridOf(maze)
  const paper = pixelsOver(view, growBox(wholeBox(geometry), paperMargin(scene)))
  context.save()
  context.resetTransform()
  context.beginPath()
  context.rect(rect.x, rect.y, rect.width, rect.height)
  context.clip()
  context.clearRect(rect.x, rect.y, rect.width, rect.height)
  context.fillStyle = WHITE
  context.fillRect(Math.round(paper.x), Math.round(paper.y), Math.round(paper.width), Math.round(paper.height))

  const pen = canvasPen(context, view, look.style === 'lines')
  const region = boxUnder(view, rect)
  if (view.scale < LEAST_DRAWN_SCALE) {
    sampleCells(context, scene, view, rect)
    if (route) drawDistantRoute(geometry, route, region, pen, { colour: look.routeColour, scale: view.scale })
  } else {
    const isCovered = coversFloor(maze, look, isWoven)
    if (look.floorColour !== WHITE) drawFloor(maze, region, pen, look, isWoven)
    if (scene.hasGuides && !isWoven && view.scale >= LEAST_GUIDED_SCALE) drawGuides(scene, region, pen)
    if (scene.tint && !isCovered) drawTint(scene, scene.tint, region, pen)
    drawWalls(maze, region, pen, look, isWoven)
    if (scene.tint && isCovered) {
      context.globalCompositeOperation = 'multiply'
      drawTint(scene, scene.tint, region, pen)
      context.globalCompositeOperation = 'source-over'
    }
    if (route) drawRoute(maze, route, region, pen, look, isWoven)
  }
  context.restore()
}

function drawTint({ maze }: Scene, { colours, shadeOf }: Tint, region: Box, pen: Pen): void {
  const grid = gridOf(maze)
  const shades = new Set<number>()
  grid.geometry.forEachCellIn(region, (cell) => shades.add(shadeOf(cell)))
  shades.delete(0)
  for (const shade of shades) {
    pen.fill(colours[shade - 1], (path) => traceArea(grid, region, (cell) => shadeOf(cell) === shade, path))
  }
}

function drawGuides({ maze }: Scene, region: Box, pen: Pen): void {
  const grid = gridOf(maze)
  pen.stroke({ colour: GUIDE_COLOUR, width: 0, round: false }, (path) =>
    grid.geometry.forEachCellIn(region, (cell) => maze.cells[cell] !== OUTSIDE && traceCell(grid, cell, path)),
  )
}
