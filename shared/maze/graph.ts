import { CROSSING, CROSSING_BYTE, EAST, EAST_WEST, FOUR_SIDES, NORTH_SOUTH, OUTSIDE, WEST } from './cell'
import { SLOT_BITS, type Grid, type Neighbours } from './grid'
import { gridOf } from './grid-of'
import type { Maze } from './maze'
import { hasKind } from './scan'
import { isSquare } from './shapes/list'

/**
 * A maze as solvers see it: nodes and passages, with no crossings to think about. A node's number is its cell's, except that
 * the east-west corridor of a crossing is a node of its own, `cell + grid.size`. Read only: it may share the maze's bytes.
 */
export interface Graph extends Neighbours {
  /** By node, a cell byte that is never a crossing. Unused nodes are solid or outside. */
  nodes: Uint8Array
  start: number
  ends: readonly number[]
  grid: Grid
}

export const hasCrossings = (maze: Maze): boolean =>
  isSquare(maze) && maze.style === 'walls' && hasKind(maze.cells, CROSSING)

/** Costs nothing unless the maze has crossings. */
export function graphOf(maze: Maze): Graph {
  const grid = gridOf(maze)
  const { size, classOf, offsets, back, commonRow } = grid
  const graph: Graph = {
    size,
    classOf,
    offsets,
    back,
    commonRow,
    nodes: maze.cells,
    start: maze.start,
    ends: maze.ends,
    grid,
  }
  return hasCrossings(maze) ? splitCrossings(graph) : graph
}

export const cellOfNode = ({ grid }: Graph, node: number): number => (node < grid.size ? node : node - grid.size)

/** Turns nodes into their cells, in place. */
export function nodesToCells(graph: Graph, nodes: Int32Array): Int32Array {
  if (graph.size > graph.grid.size) nodes.forEach((node, index) => (nodes[index] = cellOfNode(graph, node)))
  return nodes
}

/** Which corridor of a crossing is drawn on top. They alternate, as in cloth. */
export const northSouthIsOnTop = ({ cols }: Maze, cell: number): boolean =>
  (Math.floor(cell / cols) + (cell % cols)) % 2 === 0

// Each class of the grid comes in eight variants, by these three flags.
const SECOND_LAYER = 1
const CROSSING_TO_EAST = 2
const CROSSING_TO_WEST = 4
const VARIANTS = 8

function splitCrossings(flat: Graph): Graph {
  const { size, nodes: cells } = flat
  const offsets = new Int32Array(flat.offsets.length * VARIANTS)
  const back = new Uint8Array(offsets.length)
  for (let row = 0; row < offsets.length >> SLOT_BITS; row++) {
    const variant = row % VARIANTS
    for (const side of FOUR_SIDES) {
      const flatSlot = (Math.floor(row / VARIANTS) << SLOT_BITS) + side
      const entersCrossing = side === EAST ? variant & CROSSING_TO_EAST : side === WEST && variant & CROSSING_TO_WEST
      const layers = (entersCrossing ? 1 : 0) - (variant & SECOND_LAYER)
      if (flat.offsets[flatSlot] !== 0) offsets[(row << SLOT_BITS) + side] = flat.offsets[flatSlot] + layers * size
      back[(row << SLOT_BITS) + side] = flat.back[flatSlot]
    }
  }

  const nodes = new Uint8Array(2 * size).fill(OUTSIDE, size)
  const classOf = new Uint16Array(2 * size)
  nodes.set(cells)
  for (let cell = 0; cell < size; cell++) {
    // A crossing is never in the first or last column, so these two cannot look into another row.
    const toEast = cell + 1 < size && cells[cell + 1] === CROSSING_BYTE ? CROSSING_TO_EAST : 0
    const toWest = cell > 0 && cells[cell - 1] === CROSSING_BYTE ? CROSSING_TO_WEST : 0
    classOf[cell] = flat.classOf[cell] * VARIANTS + toEast + toWest
    if (cells[cell] !== CROSSING_BYTE) continue
    nodes[cell] = NORTH_SOUTH
    nodes[cell + size] = EAST_WEST
    classOf[cell + size] = classOf[cell] + SECOND_LAYER
  }
  return { ...flat, size: 2 * size, classOf, offsets, back, commonRow: -1, nodes }
}
