import { IntList } from '../base/int-list'
import type { Rng } from '../base/rng'
import { firstSide, FLOOR, isFloor, NO_CELL, SOLID } from '../maze/cell'
import { innerSidesOf, neighbour, sideToward, type Grid } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { carve, linkBlocks, type Maze } from '../maze/maze'
import { nodeOfStep, sideOfStep, stepOf } from '../solve/step'
import type { Parts } from './parts'

/**
 * Joins parts through walls, and through the solid cells that `mayDig` allows, shortest tunnels first. Returns whether it dug.
 * Each solid cell belongs to the nearest floor, and there can be a tunnel wherever the claims of two parts meet.
 */
export function digTunnels(
  maze: Maze,
  parts: Parts,
  mayDig: (cell: number) => boolean,
  allowLoops: boolean,
  rng: Rng,
): boolean {
  const { cells } = maze
  const grid = gridOf(maze)
  const { owner, nearer, meetings } = stakeClaims(grid, cells, parts, mayDig)
  /** From a cell to the floor, both included. */
  const wayOut = (from: number): number[] => {
    const way = [from]
    for (let cell = from; cells[cell] === SOLID;) way.push((cell = nearer[cell]))
    return way
  }

  let hasDug = false
  meetings.forEach((steps) => {
    for (const step of rng.shuffle(steps.toArray())) {
      const here = nodeOfStep(step)
      const there = neighbour(grid, here, sideOfStep(step))
      if (parts.together(owner[here], owner[there])) continue
      const tunnel = wayOut(here).reverse().concat(wayOut(there))
      if (maze.style === 'blocks') {
        if (tunnel.length > 2 && parts.openBlocks(cells, tunnel.slice(1, -1), allowLoops)) hasDug = true
      } else if (parts.join(owner[here], owner[there])) {
        carveAlong(cells, grid, tunnel)
        hasDug = true
      }
    }
  })
  if (maze.style === 'blocks') linkBlocks(maze)
  return hasDug
}

/** Opens the thin walls between each cell and the next, and clears solid cells on the way. */
export function carveAlong(cells: Uint8Array, grid: Grid, way: ArrayLike<number>): void {
  for (let index = 1; index < way.length; index++) {
    if (cells[way[index]] === SOLID) cells[way[index]] = FLOOR
    carve(cells, grid, way[index - 1], sideToward(grid, way[index - 1], way[index]))
  }
}

interface Claims {
  /** By cell: the nearest floor. */
  owner: Int32Array
  /** By solid cell: its neighbour on the way there. */
  nearer: Int32Array
  /** The steps from one part's claim into another's, by the solid cells that a tunnel there would clear. */
  meetings: IntList[]
}

function stakeClaims(grid: Grid, cells: Uint8Array, parts: Parts, mayDig: (cell: number) => boolean): Claims {
  const owner = new Int32Array(cells.length).fill(NO_CELL)
  const nearer = new Int32Array(cells.length)
  const depth = new Int32Array(cells.length)
  const queue = new Int32Array(cells.length)
  const meetings: IntList[] = []
  let count = 0
  for (let cell = 0; cell < cells.length; cell++) if (isFloor(cells[cell])) queue[count++] = owner[cell] = cell
  for (let head = 0; head < count; head++) {
    const cell = queue[head]
    for (let rest = innerSidesOf(grid, cell) & ~cells[cell]; rest; rest &= rest - 1) {
      const next = neighbour(grid, cell, firstSide(rest))
      if (owner[next] === NO_CELL) {
        if (cells[next] !== SOLID || !mayDig(next)) continue
        owner[next] = owner[cell]
        nearer[next] = cell
        depth[next] = depth[cell] + 1
        queue[count++] = next
      } else if (next > cell && !parts.together(owner[cell], owner[next])) {
        ;(meetings[depth[cell] + depth[next]] ??= new IntList()).push(stepOf(cell, firstSide(rest)))
      }
    }
  }
  return { owner, nearer, meetings }
}
