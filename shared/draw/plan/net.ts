import { listSides, NO_CELL } from '../../maze/cell'
import { centreOf, distance, edgeMiddle, growBox, boxBetween, type Point } from '../../maze/geometry'
import { backSide, neighbour, sidesOf, sideToward, type Grid } from '../../maze/grid'
import { pointAt, type Border } from '../../maze/mesh'
import { distanceToLines, headingAt, type Heading } from '../curves'

/** What a plan may move. `x` and `y` hold for the latest plan only, as do the other fields marked so. */
export interface Movable extends Point {
  readonly home: Point
  /** The number of the latest plan that it was in. */
  plan: number
}

export interface Corner extends Movable {
  /** The edges of a figure's ink that it lies on, and how far it is from any. */
  readonly shores: number[][]
  readonly inland: number
  /** Latest plan: the walls that meet here, how far it may move, and the move that it is about to make. */
  walls: Span[]
  slack: number
  pushX: number
  pushY: number
}

/** The place for one plain piece of wall. */
export interface Span {
  readonly from: Corner
  readonly to: Corner
  /** How far its middle lies to the right of a straight line. */
  readonly bulge: number
  /** Latest plan. */
  stands: boolean
  isChained: boolean
}

/** All that lies between two rooms, clockwise round the first. The second may be NO_CELL. */
export interface Fence {
  readonly cells: readonly [number, number]
  /** As each cell numbers it, or -1 where it never opens. */
  readonly sides: readonly [number, number]
  readonly spans: Span[]
  /** Where a pencil passes, if not anywhere along it. */
  readonly via?: Point
  /** Latest plan. */
  plan: number
  isOpen: boolean
}

export interface Room extends Movable {
  readonly cell: number
  readonly fences: Fence[]
  readonly corners: Corner[]
  /** Where it meets the ink of a figure, each as x, y, x, y… */
  readonly shores: number[][]
}

const ON_THE_LINE = 0.01
/** A line that turns by less is a piece of a circle. */
const COS_OF_GENTLEST_CORNER = Math.cos(0.3)

/** The rooms of a grid or a mesh alike, with the corners that they share. Each is worked out when it is first drawn. */
export class Net {
  private readonly rooms = new Map<number, Room>()
  private readonly corners = new Map<number, Corner>()
  private readonly fences = new Map<Border | number, Fence>()

  constructor(
    private readonly grid: Grid,
    private readonly hasArcs: boolean,
  ) {}

  roomAt(cell: number): Room {
    return this.rooms.get(cell) ?? this.addRoom(cell)
  }

  private addRoom(cell: number): Room {
    const { grid } = this
    const borders = grid.rooms?.bordersOf(cell)
    const fences = borders
      ? borders.filter(({ is }) => is !== 'shore').map((border) => this.fenceAlong(border))
      : listSides(sidesOf(grid, cell)).map((side) => this.fenceAt(cell, side))
    const corners = new Set<Corner>()
    for (const { spans } of fences) for (const { from, to } of spans) corners.add(from).add(to)
    const home = centreOf(grid.geometry, cell)
    const room = {
      x: home.x,
      y: home.y,
      home,
      plan: 0,
      cell,
      fences,
      corners: [...corners],
      shores: this.shoresOf(cell),
    }
    this.rooms.set(cell, room)
    return room
  }

  private shoresOf(cell: number): number[][] {
    return (this.grid.rooms?.bordersOf(cell) ?? []).filter(({ is }) => is === 'shore').map(({ line }) => line)
  }

  private fenceAt(cell: number, side: number): Fence {
    const { grid } = this
    const next = neighbour(grid, cell, side)
    const back = next === NO_CELL ? -1 : backSide(grid, cell, side)
    return this.fences.getOrInsertComputed(next > cell ? 8 * next + back : 8 * cell + side, () => {
      const edge = grid.geometry.edge(cell, side)
      const span = this.spanThrough([edge.from, edgeMiddle(grid.geometry, edge), edge.to])
      return { cells: [cell, next], sides: [side, back], spans: [span], via: undefined, plan: 0, isOpen: false }
    })
  }

  private fenceAlong(border: Border): Fence {
    return this.fences.getOrInsertComputed(border, () => {
      const { is, cells, line, via } = border
      const points = Array.from({ length: line.length / 2 }, (_, at) => pointAt(line, at))
      const spans: Span[] = []
      for (let first = 0, last = 1; last < points.length; last++) {
        if (this.hasArcs && last + 1 < points.length && isGentle(points[last - 1], points[last], points[last + 1]))
          continue
        spans.push(this.spanThrough(points.slice(first, last + 1)))
        first = last
      }
      const sideOf = (from: number, to: number): number => (is === 'door' ? sideToward(this.grid, from, to) : -1)
      const sides = [sideOf(cells[0], cells[1]), sideOf(cells[1], cells[0])] as const
      return {
        cells,
        sides,
        spans: spans.filter(({ from, to }) => from !== to),
        via: via && pointAt(via, 0),
        plan: 0,
        isOpen: false,
      }
    })
  }

  private spanThrough(points: Point[]): Span {
    const [from, to] = [points[0], points[points.length - 1]]
    const { dx, dy } = headingAt(from, to.x - from.x, to.y - from.y)
    const offsets = points.map(({ x, y }) => (y - from.y) * dx - (x - from.x) * dy)
    const bulge = this.hasArcs ? Math.max(...offsets) + Math.min(...offsets) : 0
    return { from: this.cornerAt(from), to: this.cornerAt(to), bulge, stands: false, isChained: false }
  }

  private cornerAt(home: Point): Corner {
    // The odd fraction keeps a corner that two cells work out differently from rounding two ways.
    const key = Math.floor(home.x * 2000 + 0.371) * 2 ** 26 + Math.floor(home.y * 2000 + 0.371)
    return this.corners.getOrInsertComputed(key, () => {
      const near: number[][] = []
      if (this.grid.rooms)
        this.grid.geometry.forEachCellIn(growBox(boxBetween(home, home), ON_THE_LINE), (cell) =>
          near.push(...this.shoresOf(cell)),
        )
      const inland = distanceToLines(near, home)
      const shores = near.filter((shore) => distanceToLines([shore], home) < ON_THE_LINE)
      return { x: home.x, y: home.y, home, plan: 0, shores, inland, walls: [], slack: 0, pushX: 0, pushY: 0 }
    })
  }
}

const isGentle = (a: Point, b: Point, c: Point): boolean =>
  (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > COS_OF_GENTLEST_CORNER * distance(a, b) * distance(b, c)

export const isOnShore = ({ shores }: Corner): boolean => shores.length > 0
export const lengthOf = ({ from, to }: Span): number => distance(from, to) || Number.EPSILON
export const otherEnd = ({ from, to }: Span, corner: Corner): Corner => (corner === from ? to : from)

/** Going away from one of a span's ends, a share of the way to the other. */
export function alongSpan(span: Span, corner: Corner, share: number): Heading {
  const far = otherEnd(span, corner)
  const dx = far.x - corner.x
  const dy = far.y - corner.y
  const bulge = span.bulge && ((corner === span.from ? 4 : -4) * span.bulge) / lengthOf(span)
  const out = bulge * share * (1 - share)
  const slope = bulge * (1 - 2 * share)
  const point = { x: corner.x + share * dx - out * dy, y: corner.y + share * dy + out * dx }
  return headingAt(point, dx - slope * dy, dy + slope * dx)
}

export const fenceAt = ({ cell, fences }: Room, side: number): Fence =>
  fences.find(({ cells, sides }) => sides[cells[0] === cell ? 0 : 1] === side) as Fence
