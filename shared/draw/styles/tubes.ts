import { CROSSING_BYTE, EAST, isWalkable, NORTH, SOUTH, WEST } from '../../maze/cell'
import { distance, growBox } from '../../maze/geometry'
import { blend, WHITE, type Look } from '../../maze/look'
import { shapeOf } from '../../maze/shapes/list'
import { ahead, aside, headingAt, straight, traceCurves, turnedBack, type Curve } from '../curves'
import { endpointsOf } from '../openings'
import type { Path } from '../pen'
import type { Room } from '../plan/net'
import { exitsOf, type Plan } from '../plan/plan'
import { traceRoundedFloor } from '../plan/rounding'
import { dotAt, exitAt, MIDDLE, passesUnder, wayOnward, wayThrough } from '../plan/ways'
import { traceBlocks } from '../walls/blocks'
import { drawInk, drawSmoothAnswer, fillFloor, fillRoundedFloor, flowingPlan, OVERSCAN, shadeOf } from './parts'
import type { Drawing, Measures, Style, Subject } from './style'

/** Inside its edges. Two corridors come no closer than 0.6, from middle to middle. */
const BORE = 0.54
/** In a mesh, the drawing's own lines must stand out. */
const MOST_EDGE = { plain: 0.14, mesh: 0.1 }
const ANSWER_SHARE = 0.44
/** How far the ground goes beyond the cells, and a tube's mouth with it. */
const MARGIN = 0.14

/** A tinted path stands out less than a white one, so its ground is darker. */
const groundOf = (look: Look): string =>
  look.floorColour === WHITE ? shadeOf(look) : blend(look.floorColour, look.wallColour, 0.3)

function measure({ maze, look }: Subject): Measures {
  const wall = Math.min(maze.mesh ? MOST_EDGE.mesh : MOST_EDGE.plain, 0.7 * look.wallWidth)
  const corridor = maze.style === 'blocks' ? 1 - wall : BORE
  return { wall, corridor, answer: ANSWER_SHARE * corridor, reach: MARGIN + wall / 2 }
}

/** Between every two of a room's exits, so that its forks are round. */
function waysIn(plan: Plan, room: Room, isEndpoint: boolean): Curve[] {
  const { maze, openSides } = plan
  const { cell } = room
  if (maze.cells[cell] === CROSSING_BYTE)
    return [...wayThrough(plan, room, NORTH, SOUTH), ...wayThrough(plan, room, EAST, WEST)]
  const opening = openSides.get(cell)
  const exits = exitsOf(maze.cells[cell], opening)
  if (exits.length === 0) return [dotAt(room)]
  const ends = exits.length === 1 || (isEndpoint && opening === undefined) ? [...exits, MIDDLE] : exits
  return exits.flatMap((side, at) => [
    ...ends.slice(at + 1).flatMap((other) => wayThrough(plan, room, side, other)),
    ...(side === opening ? [] : wayOnward(plan, room, side, 0)),
  ])
}

/** The two edges of a straight tube. */
function railsAlong([from, , , to]: Curve, edge: number): Curve[] {
  const start = headingAt(from, to.x - from.x, to.y - from.y)
  return [-1, 1].map((hand) => {
    const beside = aside(start, (hand * (BORE + edge)) / 2)
    return straight(beside, ahead(beside, distance(from, to)))
  })
}

function bridgeOver(plan: Plan, room: Room): Curve {
  const [from, to] = passesUnder(plan, room.cell, NORTH) ? [WEST, EAST] : [NORTH, SOUTH]
  return straight(turnedBack(exitAt(plan, room, from)), exitAt(plan, room, to))
}

function drawWalls(drawing: Drawing): void {
  const { maze, region, pen, look } = drawing
  const edge = measure(drawing).wall
  const stroke = (colour: string, width: number, curves: Curve[]): void =>
    pen.stroke({ colour, width, round: true }, (path) => traceCurves(curves, path))
  if (maze.style === 'blocks') {
    const trace = (path: Path): void => traceBlocks(maze, growBox(region, OVERSCAN), { radius: 0.5, frame: edge }, path)
    pen.group('shading', () => pen.fill(groundOf(look), trace))
    return pen.stroke({ colour: look.wallColour, width: edge, round: true }, trace)
  }

  const plan = flowingPlan(drawing)
  const endpoints = new Set(endpointsOf(maze))
  const rooms = plan.rooms.filter(({ cell }) => isWalkable(maze.cells[cell]))
  const ways = rooms.flatMap((room) => waysIn(plan, room, endpoints.has(room.cell)))
  const halls = rooms.filter(({ cell }) => !maze.mesh && shapeOf(maze).floorWidth(cell) > 1).map(dotAt)
  const openings = rooms.flatMap((room) => {
    const side = plan.openSides.get(room.cell)
    return side === undefined ? [] : { room, side, isGate: !!plan.grid.rooms?.gateAt(room.cell, side) }
  })
  // The floor runs on far enough to rub out the tube's round end.
  const mouths = openings.flatMap(({ room, side, isGate }) =>
    wayOnward(plan, room, side, isGate ? 0 : MARGIN + edge / 4),
  )
  const lips = openings.flatMap(({ room, side, isGate }) => wayOnward(plan, room, side, isGate ? -edge / 2 : MARGIN))
  const bridges = rooms.filter(({ cell }) => maze.cells[cell] === CROSSING_BYTE).map((room) => bridgeOver(plan, room))

  pen.group('shading', () => {
    fillRoundedFloor(drawing, groundOf(look), plan)
    if (!maze.mesh)
      pen.stroke({ colour: groundOf(look), width: 2 * MARGIN, round: true }, (path) =>
        traceRoundedFloor(plan, growBox(region, OVERSCAN), path),
      )
  })
  stroke(look.wallColour, BORE + 2 * edge, ways)
  stroke(look.wallColour, BORE + 1 + 2 * edge, halls)
  stroke(look.floorColour, BORE, [...ways, ...mouths])
  stroke(look.floorColour, BORE + 1, halls)
  const railed = [...bridges, ...lips]
  stroke(
    look.wallColour,
    edge,
    railed.flatMap((way) => railsAlong(way, edge)),
  )
  drawInk(drawing)
}

/** The corridors as paths with edges, on shaded ground. */
export const tubes: Style = {
  measure,
  drawFloor(drawing) {
    if (!tubes.coversFloor(drawing)) fillFloor(drawing, drawing.look.floorColour)
  },
  drawWalls,
  drawAnswer: (drawing, route) => drawSmoothAnswer(drawing, flowingPlan(drawing), route, measure(drawing).answer),
  coversFloor: ({ maze }) => maze.style === 'walls',
}
