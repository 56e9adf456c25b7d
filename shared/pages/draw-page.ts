import { traceLine } from '../draw/cell-outline'
import { coversFloor, drawFloor, drawRoute, drawWalls } from '../draw/draw-maze'
import { drawMarks } from '../draw/marks'
import { LEAST_LINE_PT } from '../draw/paper'
import type { Path, Pen } from '../draw/pen'
import { wholeBox, type Box } from '../maze/geometry'
import { gridOf } from '../maze/grid-of'
import { lookFor, WHITE, type Look } from '../maze/look'
import { hasStartAndEnd } from '../maze/maze'
import { solve } from '../solve/solve'
import { QUIET_COLOUR, type Item, type MazeItem, type Page, type PagePen } from './page'

/** Takes maze units and draws in points, so that files hold plain coordinates. It draws no line too thin to print. */
function placedPen(pen: Pen, { x: left, y: top, scale }: MazeItem): Pen {
  const atX = (x: number): number => left + x * scale
  const atY = (y: number): number => top + y * scale
  const placed = (path: Path): Path => ({
    moveTo: (x, y) => path.moveTo(atX(x), atY(y)),
    lineTo: (x, y) => path.lineTo(atX(x), atY(y)),
    arc: (x, y, radius, from, to, anticlockwise) => path.arc(atX(x), atY(y), radius * scale, from, to, anticlockwise),
    bezierCurveTo: (x1, y1, x2, y2, x, y) => path.bezierCurveTo(atX(x1), atY(y1), atX(x2), atY(y2), atX(x), atY(y)),
    rect: (x, y, width, height) => path.rect(atX(x), atY(y), width * scale, height * scale),
    closePath: () => path.closePath(),
  })
  return {
    stroke: (style, trace) =>
      pen.stroke({ ...style, width: Math.max(LEAST_LINE_PT, style.width * scale) }, (path) => trace(placed(path))),
    fill: (colour, trace) => pen.fill(colour, (path) => trace(placed(path))),
    group: (name, draw) => pen.group(name, draw),
  }
}

/** What shows of a maze, in its own units. */
function regionOf({ maze, x, y, scale, clip }: MazeItem): Box {
  if (!clip) return wholeBox(gridOf(maze).geometry)
  const { left, top, right, bottom } = clip
  return { left: (left - x) / scale, top: (top - y) / scale, right: (right - x) / scale, bottom: (bottom - y) / scale }
}

function drawMaze(item: MazeItem, pagePen: Pen, pageLook: Look): void {
  const { maze, scale, withAnswer } = item
  const pen = placedPen(pagePen, item)
  const ownLook = lookFor(maze, pageLook)
  const look = { ...ownLook, wallWidth: Math.max(ownLook.wallWidth, LEAST_LINE_PT / scale) }
  const all = regionOf(item)
  const route = withAnswer && hasStartAndEnd(maze) ? solve({ maze, solver: 'shortest' }).route : null
  if (look.floorColour.toLowerCase() !== WHITE) pen.group('floor', () => drawFloor(maze, all, pen, look))
  const layers = [
    () => route && pen.group('answer', () => drawRoute(maze, route, all, pen, look)),
    () => pen.group('walls', () => drawWalls(maze, all, pen, look)),
  ]
  for (const draw of coversFloor(maze, look) ? layers.reverse() : layers) draw()
  pen.group('marks', () => drawMarks(maze, pen, ownLook))
}

/** Five points, one of them straight up. */
function traceStar({ x, y, radius }: Extract<Item, { kind: 'star' }>, path: Path): void {
  for (let corner = 0; corner < 10; corner++) {
    const [reach, angle] = [corner % 2 === 0 ? radius : 0.45 * radius, (corner * Math.PI) / 5]
    path[corner === 0 ? 'moveTo' : 'lineTo'](x + reach * Math.sin(angle), y - reach * Math.cos(angle))
  }
  path.closePath()
}

export function drawPage({ widthPt, heightPt, look, items }: Page, pen: PagePen): void {
  const fineLine = { colour: QUIET_COLOUR, width: LEAST_LINE_PT, round: true }
  for (const item of items) {
    switch (item.kind) {
      case 'text':
        pen.text(item)
        break
      case 'image':
        pen.image(item)
        break
      case 'maze':
        if (item.clip) pen.clipped(item.clip, () => drawMaze(item, pen, look))
        else drawMaze(item, pen, look)
        break
      case 'lines':
        pen.stroke(fineLine, (path) => item.lines.forEach((line) => traceLine(line, path)))
        break
      case 'rule':
        pen.stroke(fineLine, (path) => {
          path.moveTo(item.left, item.y)
          path.lineTo(item.right, item.y)
        })
        break
      case 'star': {
        const trace = (path: Path): void => traceStar(item, path)
        if (item.isFilled) pen.fill(QUIET_COLOUR, trace)
        pen.stroke(fineLine, trace)
        break
      }
      case 'background':
        pen.group('background', () => pen.fill(item.colour, (path) => path.rect(0, 0, widthPt, heightPt)))
    }
  }
}
