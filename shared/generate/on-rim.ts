import { downhillTo } from '../analyze/difficulty/downhill'
import type { Rng } from '../base/rng'
import { isFloor, NO_CELL } from '../maze/cell'
import { centreOf, distance, type Box, type Point } from '../maze/geometry'
import { graphOf } from '../maze/graph'
import { gridOf } from '../maze/grid-of'
import { copyMaze, openAllWalls, type Maze } from '../maze/maze'
import { pointAt, type Gate, type Mesh } from '../maze/mesh'
import { letterAt } from './fit/links'
import { edgesOfRegion } from './fit/segments'

/** Where a figure can have its start and end. */
export interface OnRim {
  rooms: number[]
  /** The best two. With `rng`, another good two: for a level that the best do not allow, as when they leave half of it aside. */
  ends(rng?: Rng): [number, number]
}

/** The clear paper that a mark needs, as a share of the figure, and the directions in which it is looked for. */
const AIR = 0.1
const FAN = [-0.5, 0, 0.5]
const COMPASS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
]
/** The end of a text lies among those this many steps short of the farthest. */
const LAST_STEPS = 10
const OTHER_CHOICES = 5

const most = <Item>(items: Item[], merit: (item: Item) => number): Item =>
  items.reduce((best, item) => (merit(item) > merit(best) ? item : best))

/** Undefined where there are not two openings. */
export function onRimOf(maze: Maze, mesh: Mesh, letters: Box[] = []): OnRim | undefined {
  const openings = mesh.gates.filter(({ cells }) => cells[1] === NO_CELL && isFloor(maze.cells[cells[0]]))
  if (openings.length < 2) return undefined
  const airy = inOpenAir(mesh, openings)
  const rooms = (airy.length >= 6 ? airy : openings).map(roomOf)
  const open = copyMaze(maze)
  openAllWalls(open)
  const stepsFrom = (room: number): Int32Array => downhillTo(graphOf(open), [room]).heights
  const at = (room: number): Point => centreOf(gridOf(maze).geometry, room)
  const reading = (room: number): number => at(room).x + 0.9 * at(room).y

  /** Far apart both through the figure and on the page. The start is the one where a reader would begin. */
  function farthestApart(among: number[]): [number, number] {
    const pairs = COMPASS.map(([right, down]) => {
      const from = most(among, (room) => right * at(room).x + down * at(room).y)
      const steps = stepsFrom(from)
      const apart = (room: number): number => steps[room] * distance(at(from), at(room))
      const to = most(among, apart)
      return { ends: [from, to], apart: apart(to) }
    })
    return most(pairs, ({ apart }) => apart).ends.sort((a, b) => reading(a) - reading(b)) as [number, number]
  }

  /** Above and below a name, the marks take none of the page's width. */
  function bestOf(isWanted: (room: number) => boolean): number[] {
    const choices = [airy.filter(isUpright), airy, openings].map((gates) => gates.map(roomOf).filter(isWanted))
    return choices.find(({ length }) => length > 0) ?? []
  }
  const letterOf = (room: number): number => letterAt(letters, at(room))
  const starts = letters.length > 1 ? bestOf((room) => letterOf(room) === 0) : []

  function ends(rng?: Rng): [number, number] {
    if (starts.length === 0) {
      const choices = Math.max(2, Math.min(OTHER_CHOICES, rooms.length / 2))
      return farthestApart(rng ? rng.shuffle([...rooms]).slice(0, choices) : rooms)
    }
    const start = most(starts, (room) => rng?.bits() ?? -reading(room))
    const steps = stepsFrom(start)
    const farthest = most(openings.map(roomOf), (room) => steps[room])
    const isLast = (room: number): boolean =>
      steps[room] > steps[farthest] - LAST_STEPS && letterOf(room) === letterOf(farthest)
    const last = bestOf((room) => room !== start && isLast(room))
    return [start, most(last, (room) => rng?.bits() ?? steps[room])]
  }
  return { rooms, ends }
}

const roomOf = ({ cells }: Gate): number => cells[0]
const isUpright = ({ line: [nearX, nearY, farX, farY] }: Gate): boolean =>
  Math.abs(farY - nearY) > Math.abs(farX - nearX)

function inOpenAir({ ink, width, height }: Mesh, openings: Gate[]): Gate[] {
  const edges = edgesOfRegion(ink)
  const reach = AIR * Math.sqrt(width * height)
  return openings.filter(({ line }) => {
    const [near, far] = [pointAt(line, 0), pointAt(line, 1)]
    const [x, y] = [(far.x - near.x) / distance(near, far), (far.y - near.y) / distance(near, far)]
    const from = { x: far.x + 0.3 * x, y: far.y + 0.3 * y }
    return FAN.every(
      (aside) =>
        edges.hits(from, { x: from.x + reach * (x - aside * y), y: from.y + reach * (y + aside * x) }).length === 0,
    )
  })
}
