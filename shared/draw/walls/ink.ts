import { without, type Region, type Ring } from '../../figure/region'
import { isOpen, NO_CELL } from '../../maze/cell'
import { distance, type Box } from '../../maze/geometry'
import { sideToward } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import type { Maze } from '../../maze/maze'
import { GATE_WIDTH, pointAt, type Gate, type Mesh } from '../../maze/mesh'
import { openSidesOf } from '../openings'

const cutInk = new WeakMap<Mesh, { key: string; ink: Region }>()

export const leadsThrough = (maze: Maze, { cells }: Gate): boolean =>
  cells.slice(1).every((to, at) => to !== NO_CELL && isOpen(maze.cells[to], sideToward(gridOf(maze), to, cells[at])))

const openInnerGates = (maze: Maze): Gate[] => maze.mesh?.gates.filter((gate) => leadsThrough(maze, gate)) ?? []

/** The floor that open gates have won from the drawing's inner lines. */
export const gapsInside = (maze: Maze): Region => openInnerGates(maze).map(gapOf)

/** The drawing, with a gap at each gate that is open. It is true only within the box. */
export function inkIn(maze: Maze, box: Box): Region {
  const { mesh } = maze
  if (!mesh) return []
  const { rooms } = gridOf(maze)
  const openings = [...openSidesOf(maze)].flatMap(([cell, side]) => rooms?.gateAt(cell, side) ?? [])
  const gates = [...openings, ...openInnerGates(maze)]
  const key = gates.map(({ cells }) => cells).join()
  let known = cutInk.get(mesh)
  if (known?.key !== key) cutInk.set(mesh, (known = { key, ink: without(mesh.ink, gates.map(gapOf)) }))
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
/** A curved line bends away from the gate's ends. */
const OVERSHOOT = 0.22
const QUARTER = [0, 1, 2, 3, 4].map((step) => (step * Math.PI) / 8)

/** It is waisted, so that the line's two new ends are round. */
function gapOf({ line }: Gate): Ring {
  const [near, far] = [pointAt(line, 0), pointAt(line, 1)]
  const depth = distance(near, far)
  const radius = Math.min(MOST_ROUNDING, depth / 2)
  const corner = [
    ...QUARTER.map((angle) => [
      depth / 2 - radius * (1 - Math.sin(angle)),
      GATE_WIDTH / 2 + radius * (1 - Math.cos(angle)),
    ]),
    [depth / 2 + OVERSHOOT, GATE_WIDTH / 2 + radius],
  ]
  const half = [...corner.map(([along, across]) => [along, -across]), ...corner.toReversed()]
  const [x, y] = [(far.x - near.x) / depth, (far.y - near.y) / depth]
  return [...half, ...half.map(([along, across]) => [-along, -across])].flatMap(([along, across]) => [
    (near.x + far.x) / 2 + along * x - across * y,
    (near.y + far.y) / 2 + along * y + across * x,
  ])
}
