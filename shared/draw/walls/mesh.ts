import { without, type Region, type Ring } from '../../figure/region'
import { isOpen, isWalkable, NO_CELL, OUTSIDE } from '../../maze/cell'
import { distance, type Box } from '../../maze/geometry'
import { sideToward } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import type { Maze } from '../../maze/maze'
import { GATE_WIDTH, pointAt, type Gate, type Mesh } from '../../maze/mesh'
import { openSidesOf } from '../openings'

/** The thin walls that stand in a region of a mesh, each as x, y, x, y… Walls that meet share that point exactly. */
export function meshWallsIn(maze: Maze, region: Box): number[][] {
  const { cells } = maze
  const grid = gridOf(maze)
  const openSides = openSidesOf(maze)
  const walls = new Set<number[]>()
  grid.geometry.forEachCellIn(region, (cell) => {
    if (cells[cell] === OUTSIDE) return
    for (const { is, cells: between, line } of grid.rooms?.bordersOf(cell) ?? []) {
      const [first, second] = between
      const opens = (from: number, to: number): boolean => {
        const side = sideToward(grid, from, to)
        return isWalkable(cells[from]) && (isOpen(cells[from], side) || openSides.get(from) === side)
      }
      if (is === 'wall' || (is === 'door' && !opens(first, second) && !opens(second, first))) walls.add(line)
    }
  })
  return [...walls]
}

const cutInk = new WeakMap<Mesh, { key: string; ink: Region }>()

/** The drawing, with a gap at each gate that is open. */
export function inkOf(maze: Maze, mesh: Mesh): Region {
  const grid = gridOf(maze)
  const openings = [...openSidesOf(maze)].flatMap(([cell, side]) => grid.rooms?.gateAt(cell, side) ?? [])
  const passages = mesh.gates.filter(({ cells }) =>
    cells.slice(1).every((to, at) => to !== NO_CELL && isOpen(maze.cells[to], sideToward(grid, to, cells[at]))),
  )
  const gates = [...openings, ...passages]
  const key = gates.map(({ cells }) => cells).join()
  let known = cutInk.get(mesh)
  if (known?.key !== key) cutInk.set(mesh, (known = { key, ink: without(mesh.ink, gates.map(gapOf)) }))
  return known.ink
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
