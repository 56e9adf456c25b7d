import { drawRoute } from '@shared/draw/draw-maze'
import { traceCell, traceEdge } from '@shared/draw/cell-outline'
import { drawMarkHandles } from '@shared/draw/marks'
import type { Path, Pen } from '@shared/draw/pen'
import { NO_CELL } from '@shared/maze/cell'
import { centreOf, growBox, wholeBox, type Box, type Point, type Edge } from '@shared/maze/geometry'
import type { Grid } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { canvasPen } from './canvas-pen'
import type { Difference } from './difference'
import { drawDot, LEAST_MARKED_PX, paintMarks } from './paint-marks'
import type { Scene } from './scene'
import { boxUnder, type View } from './view'

/** What the editor shows above the maze. It is small, and painted whole whenever it changes. */
export interface Overlay {
  differences: Difference[]
  selection: Box | null
  guide: readonly Point[]
  draftRoute: readonly number[]
  /** The maze then steps back behind the drawn route. */
  isDrawingRoute: boolean
  /** The cell that the keyboard or the tool points at, or NO_CELL. */
  cursor: number
  cursorCorner: Point | null
  /** Where a solver that is being watched stands, or NO_CELL. */
  solverAt: number
}

// These lie on the maze's paper, which is white in the dark theme too.
const ACCENT = '#4f46e5'
const ACCENT_WASH = '#4f46e526'
const ADDED = '#4f46e5b3'
const REMOVED = '#f97316'
const REMOVED_WASH = '#fdba74cc'
const VEIL = '#ffffffb8'
const WAITING_DRAFT_ALPHA = 0.3

export function paintOverlay(
  context: CanvasRenderingContext2D,
  scene: Scene,
  overlay: Overlay,
  view: View,
  pixelRatio: number,
): void {
  const { maze, look, isWoven } = scene
  const { width, height } = context.canvas
  const grid = gridOf(maze)
  const pen = canvasPen(context, view)
  const pixel = pixelRatio / view.scale
  context.reset()

  const isVeiled = overlay.isDrawingRoute && overlay.draftRoute.length > 0
  if (isVeiled) pen.fill(VEIL, (path) => traceBox(growBox(wholeBox(grid.geometry), look.wallWidth), path))
  else {
    paintMarks(scene, pen, pixel)
    if (pixel * LEAST_MARKED_PX <= 1) drawMarkHandles(maze, pen, look, isWoven)
  }
  if (overlay.draftRoute.length > 0) {
    const route = Int32Array.from(overlay.draftRoute)
    const inView = boxUnder(view, { x: 0, y: 0, width, height })
    const draftLook = { ...look, style: 'lines' as const, routeColour: ACCENT, wallColour: '#ffffff' }
    context.globalAlpha = isVeiled ? 1 : WAITING_DRAFT_ALPHA
    drawRoute({ ...maze, start: NO_CELL, ends: [] }, route, inView, pen, draftLook, false)
    drawDot(pen, look.startColour, centreOf(grid.geometry, route[0]), 0.35)
    drawDot(pen, ACCENT, centreOf(grid.geometry, route[route.length - 1]), 0.3)
    context.globalAlpha = 1
  }
  for (const difference of overlay.differences)
    drawDifference(grid, difference, pen, Math.max(look.wallWidth, 2 * pixel))
  if (overlay.solverAt !== NO_CELL)
    drawDot(pen, ACCENT, centreOf(grid.geometry, overlay.solverAt), Math.max(0.3, 4 * pixel))
  if (overlay.cursor !== NO_CELL) {
    pen.stroke({ colour: ACCENT, width: 3 * pixel, round: true }, (path) => traceCell(grid, overlay.cursor, path))
  }
  if (overlay.cursorCorner) drawDot(pen, ACCENT, overlay.cursorCorner, 5 * pixel)
  pen.stroke({ colour: ACCENT, width: 2 * pixel, round: true }, (path) =>
    overlay.guide.forEach(({ x, y }) => path.lineTo(x, y)),
  )
  const { selection } = overlay
  if (selection) {
    pen.fill(ACCENT_WASH, (path) => traceBox(selection, path))
    pen.stroke({ colour: ACCENT, width: 2 * pixel, round: false, dash: [5 * pixel, 6 * pixel] }, (path) =>
      traceBox(selection, path),
    )
  }
}

const traceBox = ({ left, top, right, bottom }: Box, path: Path): void =>
  path.rect(left, top, right - left, bottom - top)

/** New walls are solid, and those that go are dotted or pale. */
function drawDifference(grid: Grid, { filled, cleared, closed, opened }: Difference, pen: Pen, width: number): void {
  const traceEdges = (edges: Edge[], path: Path): void => {
    for (const edge of edges) {
      path.moveTo(edge.from.x, edge.from.y)
      traceEdge(grid.geometry, edge, path)
    }
  }
  pen.fill(ADDED, (path) => filled.forEach((cell) => traceCell(grid, cell, path)))
  pen.fill(REMOVED_WASH, (path) => cleared.forEach((cell) => traceCell(grid, cell, path)))
  pen.stroke({ colour: ACCENT, width: 1.3 * width, round: true }, (path) => traceEdges(closed, path))
  pen.stroke({ colour: '#ffffff', width: 1.3 * width, round: true }, (path) => traceEdges(opened, path))
  pen.stroke({ colour: REMOVED, width, round: true, dash: [0, 0.2] }, (path) => traceEdges(opened, path))
}
