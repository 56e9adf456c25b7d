import { isInRing, without, type Region, type Ring } from '../../figure/region'
import { isOpen, NO_CELL } from '../../maze/cell'
import { distance, type Box, type Point } from '../../maze/geometry'
import { sideToward } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import type { Maze } from '../../maze/maze'
import { GATE_WIDTH, pointAt, type Gate, type Mesh } from '../../maze/mesh'
import { ahead, aside, headingAt, type Heading } from '../curves'
import { openSidesOf } from '../openings'

const cutInk = new WeakMap<Mesh, { key: string; ink: Region }>()

export const leadsThrough = (maze: Maze, { cells }: Gate): boolean =>
  cells.slice(1).every((to, at) => to !== NO_CELL && isOpen(maze.cells[to], sideToward(gridOf(maze), to, cells[at])))

const openInnerGates = (maze: Maze): Gate[] => maze.mesh?.gates.filter((gate) => leadsThrough(maze, gate)) ?? []

/** The floor that open gates have won from the drawing's inner lines. */
export const gapsInside = (maze: Maze): Region => openInnerGates(maze).map((gate) => gapOf(gate, []))

const looseParts = new WeakMap<Mesh, Region>()

/** The parts of a figure that stand apart and hold no room, such as the dot of an i. */
export const loosePartsOf = (mesh: Mesh): Region =>
  looseParts.getOrInsertComputed(mesh, ({ ink, middles }) =>
    ink.filter(
      (ring) =>
        !ink.some((other) => other !== ring && isInRing(other, ring[0], ring[1])) &&
        !middles.some(([, x, y]) => isInRing(ring, x, y)),
    ),
  )

/** The drawing, with a gap at each gate that is open. It is true only within the box. */
export function inkIn(maze: Maze, box: Box): Region {
  const { mesh } = maze
  if (!mesh) return []
  const { rooms } = gridOf(maze)
  const openings = [...openSidesOf(maze)].flatMap(([cell, side]) => rooms?.gateAt(cell, side) ?? [])
  const gates = [...openings, ...openInnerGates(maze)]
  const key = gates.map(({ cells }) => cells).join()
  let known = cutInk.get(mesh)
  if (known?.key !== key)
    cutInk.set(
      mesh,
      (known = {
        key,
        ink: without(
          mesh.ink,
          gates.map((gate) => gapOf(gate, mesh.ink)),
        ),
      }),
    )
  return known.ink.map((ring) => cutShort(ring, box)).filter(({ length }) => length >= 6)
}

/** Without the points that lie beyond one side of the box together with both their neighbours. */
function cutShort(ring: Ring, { left, top, right, bottom }: Box): Ring {
  const sidesBeyond = (at: number): number =>
    +(ring[at] < left) | (+(ring[at] > right) << 1) | (+(ring[at + 1] < top) << 2) | (+(ring[at + 1] > bottom) << 3)
  const kept = [ring[0], ring[1]]
  for (let at = 2, before = sidesBeyond(0); at < ring.length; at += 2) {
    const here = sidesBeyond(at)
    if (before & here & sidesBeyond((at + 2) % ring.length)) continue
    kept.push(ring[at], ring[at + 1])
    before = here
  }
  return kept
}

const MOST_ROUNDING = 0.16
/** A curved line bends away from the gate's ends by less than this. */
const OVERSHOOT = 0.24
const QUARTER = [0, 1, 2, 3, 4].map((step) => (step * Math.PI) / 8)

/** It is waisted, so that the line's two new ends are round. */
function gapOf({ line }: Gate, ink: Region): Ring {
  const [near, far] = [pointAt(line, 0), pointAt(line, 1)]
  const depth = distance(near, far)
  const gate = headingAt(near, far.x - near.x, far.y - near.y)
  const [right, left] = [1, -1].map((hand) => {
    const edges = crossingsOf(ink, aside(gate, hand * (GATE_WIDTH / 2 + MOST_ROUNDING / 2)))
    const [enters, leaves] = [0, depth].map(
      (usual) => edges.find((at) => Math.abs(at - usual) < Math.min(OVERSHOOT, depth / 2)) ?? usual,
    )
    const radius = Math.min(MOST_ROUNDING, (leaves - enters) / 2)
    const corner = (edge: number, outward: number): Point[] =>
      [
        ...QUARTER.map((angle) => [radius * (Math.sin(angle) - 1), radius * (1 - Math.cos(angle))]),
        [OVERSHOOT, radius],
      ].map(([along, across]) => aside(ahead(gate, edge + outward * along), hand * (GATE_WIDTH / 2 + across)))
    return [...corner(enters, -1).reverse(), ...corner(leaves, 1)]
  })
  return [...left, ...right.reverse()].flatMap(({ x, y }) => [x, y])
}

/** How far along a straight line it meets each edge of a region. */
function crossingsOf(region: Region, { x, y, dx, dy }: Heading): number[] {
  const crossings: number[] = []
  for (const ring of region) {
    const along = (at: number): number => (ring[at] - x) * dx + (ring[at + 1] - y) * dy
    const across = (at: number): number => (ring[at + 1] - y) * dx - (ring[at] - x) * dy
    for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
      if (across(from) > 0 === across(to) > 0) continue
      crossings.push(along(from) + ((along(to) - along(from)) * across(from)) / (across(from) - across(to)))
    }
  }
  return crossings
}
