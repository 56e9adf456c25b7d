import { firstSide, OPEN_SIDES } from '../maze/cell'
import { graphOf } from '../maze/graph'
import { neighbour, SLOT_BITS } from '../maze/grid'
import { carve, type Maze } from '../maze/maze'
import type { Rng } from '../maze/rng'
import { DisjointSets } from './disjoint-sets'

/** The doors are dealt at random into batches, so that only one batch is ever listed: all would take 8 bytes a room. */
const BATCHES = 4
const SIDE_MASK = (1 << SLOT_BITS) - 1

/**
 * Tries the doors of each set in random order, and opens those that join two parts of the maze.
 * The passages that are there stay, and no loop is added.
 */
export function joinUp(maze: Maze, rng: Rng, ...doorSets: Uint8Array[]): void {
  const { cells } = maze
  const graph = graphOf(maze)
  const { grid, nodes } = graph
  const parts = new DisjointSets(graph.size)
  for (let node = 0; node < graph.size; node++) {
    for (let rest = nodes[node] & OPEN_SIDES; rest; rest &= rest - 1) {
      parts.join(node, neighbour(graph, node, firstSide(rest)))
    }
  }

  // A room has at most six doors, and each is listed by the lower of its two rooms. Unwritten memory costs nothing.
  const batch = new Int32Array(3 * cells.length)
  for (const doors of doorSets) {
    const untried = doors.slice()
    for (let batchesLeft = BATCHES; batchesLeft > 0; batchesLeft--) {
      let count = 0
      for (let cell = 0; cell < cells.length; cell++) {
        for (let rest = untried[cell]; rest; rest &= rest - 1) {
          const side = firstSide(rest)
          const isListedHere = neighbour(grid, cell, side) > cell
          if (isListedHere && rng.below(batchesLeft) > 0) continue
          untried[cell] ^= 1 << side
          if (isListedHere) batch[count++] = (cell << SLOT_BITS) | side
        }
      }
      rng.shuffle(batch.subarray(0, count))
      for (let index = 0; index < count; index++) {
        const cell = batch[index] >> SLOT_BITS
        const side = batch[index] & SIDE_MASK
        if (parts.join(cell, neighbour(grid, cell, side))) carve(cells, grid, cell, side)
      }
    }
  }
}
