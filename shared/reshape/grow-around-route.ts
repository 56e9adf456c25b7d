import { InputError } from '../base/input-error'
import type { JobContext } from '../base/job-context'
import { Rng } from '../base/rng'
import { doorsOf } from '../generate/doors'
import { FLOOR, OUTSIDE, SOLID } from '../maze/cell'
import { withDetails } from '../maze/details'
import { sideToward } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { linkBlocks, type Maze } from '../maze/maze'
import { borderedLattice, isRim, isPillar, isRoom } from './block-roles'
import { pin, regrow, tunedGrowth } from './regrow'
import { carveAlong } from './tunnels'

export interface GrowInput {
  /** Gives the grid and the outline. Its walls are not kept. */
  maze: Maze
  /** Each cell touches the next. Among blocks they are rooms, at odd rows and columns, and the doors between. */
  route: ArrayLike<number>
  seed: number
}

/** A new maze whose only solution is the route, which is then a draft no longer. */
export function growAroundRoute(
  { maze, route: cellsOnRoute, seed }: GrowInput,
  context?: Pick<JobContext, 'progress'>,
): Maze {
  const route = Int32Array.from(cellsOnRoute)
  checkRoute(maze, route)
  const isBlocks = maze.style === 'blocks'
  const cells = maze.cells.map((byte) => (byte === OUTSIDE ? OUTSIDE : isBlocks ? SOLID : FLOOR))
  const grown = withDetails(
    { ...maze, cells, start: route[0], ends: [route[route.length - 1]] },
    { ...maze, draft: undefined },
  )
  const rim = isRim(grown)
  const free = isBlocks ? cells.map((byte, cell) => +(byte === SOLID && !rim(cell))) : doorsOf(grown)
  cells[grown.start] = FLOOR
  carveAlong(cells, gridOf(maze), route)
  if (isBlocks) linkBlocks(grown)
  pin(grown, free, route)
  regrow(grown, free, tunedGrowth('hard', new Rng(seed), context?.progress, { keepsRoute: true }))
  return grown
}

function checkRoute(maze: Maze, route: Int32Array): void {
  if (route.length < 2) throw new InputError('Draw a route of at least two cells first.')
  const grid = gridOf(maze)
  const used = new Uint8Array(grid.size)
  route.forEach((cell, index) => {
    if ((maze.cells[cell] ?? OUTSIDE) === OUTSIDE) throw new InputError('The route leaves the maze.')
    if (used[cell]++) throw new InputError('The route crosses itself.')
    if (index > 0 && sideToward(grid, route[index - 1], cell) < 0) throw new InputError('The route has a gap.')
  })
  if (maze.style === 'walls') return
  const lattice = borderedLattice(maze)
  const endsInRooms = isRoom(maze, lattice, route[0]) && isRoom(maze, lattice, route[route.length - 1])
  if (!endsInRooms || route.some((cell) => isPillar(maze, lattice, cell))) {
    throw new InputError('Among blocks, the route must run from room to room, two blocks at a time.')
  }
}
