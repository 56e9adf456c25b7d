import { DisjointSets } from '../../base/disjoint-sets'
import { firstSide, NO_CELL, OUTSIDE } from '../../maze/cell'
import { innerSidesOf, neighbour, sideToward } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { carve, type Maze } from '../../maze/maze'
import type { Island } from './islands'

/** Joins each island to the nearest with a corridor across the outside, and returns the corridors' cells. They form a tree. */
export function buildBridges(maze: Maze, islands: Island[]): number[] {
  const { cells } = maze
  const grid = gridOf(maze)
  const joined = new DisjointSets(grid.size)
  for (const island of islands) for (const cell of island) joined.join(island[0], cell)
  const bridgeCells: number[] = []
  /** By cell reached: the cell before it, and the shore cell that its way began at. */
  const cameFrom = new Int32Array(grid.size)
  const shoreOf = new Int32Array(grid.size)
  const queue = new Int32Array(grid.size)

  const pave = (from: number): void => {
    for (let cell = from; cameFrom[cell] !== NO_CELL;) {
      const before = cameFrom[cell]
      cells[cell] &= ~OUTSIDE
      cameFrom[cell] = NO_CELL
      bridgeCells.push(cell)
      joined.join(cell, shoreOf[cell])
      cell = carve(cells, grid, cell, sideToward(grid, cell, before))
    }
  }

  // It spreads out from all the islands at once, and builds a bridge wherever two that are not yet joined meet.
  let count = 0
  shoreOf.fill(NO_CELL)
  // Of equally short bridges the lowest is built: along the baseline, they leave letters readable.
  for (const island of islands) {
    for (const cell of island.toSorted().reverse()) {
      cameFrom[cell] = NO_CELL
      shoreOf[cell] = queue[count++] = cell
    }
  }
  for (let head = 0, missing = islands.length - 1; head < count && missing > 0; head++) {
    const cell = queue[head]
    for (let rest = innerSidesOf(grid, cell); rest; rest &= rest - 1) {
      const next = neighbour(grid, cell, firstSide(rest))
      if (shoreOf[next] === NO_CELL) {
        if (cells[next] !== OUTSIDE) continue
        shoreOf[next] = shoreOf[cell]
        cameFrom[(queue[count++] = next)] = cell
      } else if (joined.join(shoreOf[cell], shoreOf[next])) {
        pave(cell)
        pave(next)
        carve(cells, grid, cell, firstSide(rest))
        missing--
      }
    }
  }
  return bridgeCells
}
