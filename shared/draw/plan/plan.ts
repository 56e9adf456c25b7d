import { isOpen, isWalkable, listSides, NO_CELL, OPEN_SIDES, OUTSIDE, SOLID } from '../../maze/cell'
import { distance, growBox, type Box } from '../../maze/geometry'
import type { Grid } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import type { Maze } from '../../maze/maze'
import { shapeOf } from '../../maze/shapes/list'
import { endpointsOf, openSidesOf } from '../openings'
import { isOnShore, lengthOf, Net, otherEnd, type Corner, type Fence, type Room, type Span } from './net'
import { relax, RELAXING_REACH } from './relax'

/** A wall from one end or junction to the next. Span n runs from corner n to corner n + 1. */
interface Chain {
  corners: Corner[]
  spans: Span[]
}

/** Where the walls and rooms of a region lie. It is good until the next plan is made, which uses the same corners. */
export interface Plan {
  maze: Maze
  grid: Grid
  net: Net
  openSides: Map<number, number>
  isRelaxed: boolean
  /** These three hold what can show in the region. */
  rooms: Room[]
  corners: Corner[]
  chains: Chain[]
}

/** A room's neighbours give its corners their walls, and its doors their direction. */
const OVERSCAN = 1.5
/** A shorter wall with a free end parts nothing, and looks like a slip of the pen. */
const LEAST_LOOSE_WALL = 0.45
/** How far a corner may move: in the open, along the ink, as a share of its distance from the ink, and of the wall that ends at it. */
const SLACK = { most: 0.45, onShore: 0.3, inland: 0.6, ofALooseWall: 0.4 }

const nets = new WeakMap<Grid, Net>()
let plansMade = 0

/** The floor, walls and answer of a region are drawn one after another, from one plan. */
let latest: { plan: Plan; key: string; bytes: Uint8Array } | undefined

/** With `isRelaxed`, zigzags are calmed and corridors evened out. */
export function planOf(maze: Maze, region: Box, isRelaxed: boolean): Plan {
  const grid = gridOf(maze)
  const openSides = openSidesOf(maze)
  const cells: number[] = []
  grid.geometry.forEachCellIn(growBox(region, isRelaxed ? RELAXING_REACH : OVERSCAN + 1), (cell) => cells.push(cell))
  const key = [region.left, region.top, region.right, region.bottom, isRelaxed, endpointsOf(maze), ...openSides].join()
  const bytes = new Uint8Array(cells.map((cell) => maze.cells[cell]))
  const isSame = latest?.plan.maze === maze && latest.plan.grid === grid && latest.key === key
  if (latest && isSame && latest.bytes.every((byte, at) => byte === bytes[at])) return latest.plan

  const net = nets.getOrInsertComputed(grid, () => new Net(grid, !!shapeOf(maze).round))
  latest = { plan: newPlan({ maze, grid, net, openSides }, cells, region, isRelaxed), key, bytes }
  return latest.plan
}

function newPlan(ground: Ground, cells: number[], region: Box, isRelaxed: boolean): Plan {
  const { maze, grid } = ground
  const { rooms, corners, doors } = lay(ground, cells)
  if (maze.mesh) dropStubs(corners)
  if (maze.mesh) corners.forEach(reinInTip)
  if (isRelaxed) relax(rooms, corners, doors)

  const near = growBox(region, OVERSCAN)
  const { left, top, right, bottom } = near
  const isNear = ({ home: { x, y } }: Corner): boolean => x > left && x < right && y > top && y < bottom
  const nearCells = new Set<number>()
  grid.geometry.forEachCellIn(near, (cell) => nearCells.add(cell))
  const shown = rooms.filter(({ cell }) => nearCells.has(cell))
  const shownCorners = corners.filter((corner) => corner.walls.some(({ from, to }) => isNear(from) || isNear(to)))
  return { ...ground, isRelaxed, rooms: shown, corners: shownCorners, chains: chainsFrom(shownCorners) }
}

/** A short wall that was straightened would swing its free end into the way. */
function reinInTip(corner: Corner): void {
  if (corner.walls.length !== 1) return
  const [{ from, to }] = corner.walls
  corner.slack = Math.min(corner.slack, SLACK.ofALooseWall * distance(from.home, to.home))
}

type Ground = Pick<Plan, 'maze' | 'grid' | 'net' | 'openSides'>

/** Puts these cells' rooms and corners back at home, and raises their walls. */
function lay(ground: Ground, laid: number[]): { rooms: Room[]; corners: Corner[]; doors: Fence[] } {
  const { maze, grid, net, openSides } = ground
  const { cells } = maze
  const plan = ++plansMade
  const [rooms, corners, doors]: [Room[], Corner[], Fence[]] = [[], [], []]
  const opens = (cell: number, side: number): boolean =>
    side >= 0 && isWalkable(cells[cell]) && (isOpen(cells[cell], side) || openSides.get(cell) === side)

  for (const cell of laid) {
    // A cell under the ink of a gate has no shape.
    if (cells[cell] === OUTSIDE || grid.rooms?.bordersOf(cell).length === 0) continue
    const room = net.roomAt(cell)
    room.x = room.home.x
    room.y = room.home.y
    rooms.push(room)
    for (const corner of room.corners) {
      if (corner.plan === plan) continue
      corner.plan = plan
      corner.x = corner.home.x
      corner.y = corner.home.y
      corner.walls.length = 0
      corner.slack = isOnShore(corner) ? SLACK.onShore : Math.min(SLACK.most, SLACK.inland * corner.inland)
      corners.push(corner)
    }
    if (holdsItsShape(ground, room)) for (const corner of room.corners) corner.slack = 0
    for (const fence of room.fences) {
      if (fence.plan === plan) continue
      fence.plan = plan
      const stands = !opens(fence.cells[0], fence.sides[0]) && !opens(fence.cells[1], fence.sides[1])
      fence.isOpen = !stands
      if (!stands) doors.push(fence)
      // The way through such a door is clear only of its posts as they are.
      if (!stands && fence.via) for (const { from, to } of fence.spans) from.slack = to.slack = 0
      for (const span of fence.spans) {
        span.stands = stands
        span.isChained = false
        if (!stands) continue
        span.from.walls.push(span)
        span.to.walls.push(span)
      }
    }
  }
  return { rooms, corners, doors }
}

/** Fills, marks and gates are drawn where the grid has them, so the walls beside them stay there too. */
function holdsItsShape(
  { maze: { cells, start, ends }, grid, openSides }: Ground,
  { cell, fences, shores }: Room,
): boolean {
  if (cells[cell] === SOLID || ((cell === start || ends.includes(cell)) && !openSides.has(cell))) return true
  if (!grid.rooms) return false
  if (fences.some((fence) => fence.cells.some((each) => each === NO_CELL || cells[each] === OUTSIDE))) return true
  const { gateAt } = grid.rooms
  return shores.length > 0 && exitsOf(cells[cell], openSides.get(cell)).some((side) => gateAt(cell, side))
}

function dropStubs(corners: Corner[]): void {
  const stubs = corners
    .filter((corner) => corner.walls.length === 1 && !isOnShore(corner))
    .flatMap((tip) => {
      const stub: Span[] = []
      let length = 0
      for (let at = tip, span: Span | undefined = tip.walls[0]; span; span = onward(at, span)) {
        if ((length += lengthOf(span)) >= LEAST_LOOSE_WALL) return []
        stub.push(span)
        at = otherEnd(span, at)
      }
      return stub
    })
  for (const span of stubs) {
    span.stands = false
    for (const end of [span.from, span.to]) end.walls = end.walls.filter(({ stands }) => stands)
  }
}

/** Whether a wall only turns here, with no end or junction. */
export const isTurn = (corner: Corner): boolean => corner.walls.length === 2 && !isOnShore(corner)

export const onward = (corner: Corner, arriving: Span): Span | undefined =>
  isTurn(corner) ? corner.walls[corner.walls[0] === arriving ? 1 : 0] : undefined

function chainsFrom(corners: Corner[]): Chain[] {
  const chains: Chain[] = []
  // What the first pass leaves is closed loops, and walls that run on beyond the region.
  for (const takesTurns of [false, true]) {
    for (const first of corners) {
      if (isTurn(first) !== takesTurns) continue
      for (const firstSpan of first.walls) {
        const chain: Chain = { corners: [first], spans: [] }
        for (let at = first, span: Span | undefined = firstSpan; span && !span.isChained; span = onward(at, span)) {
          span.isChained = true
          chain.spans.push(span)
          chain.corners.push((at = otherEnd(span, at)))
        }
        if (chain.spans.length > 0) chains.push(chain)
      }
    }
  }
  return chains
}

/** The sides by which a pencil can leave a room. */
export const exitsOf = (byte: number, opening?: number): number[] =>
  listSides((byte & OPEN_SIDES) | (opening === undefined ? 0 : 1 << opening))
