import { DisjointSets } from '../base/disjoint-sets'
import type { Rng } from '../base/rng'
import { firstSide, OPEN_SIDES } from '../maze/cell'
import { graphOf } from '../maze/graph'
import { neighbour, passageRow, SLOT_BITS, type Grid } from '../maze/grid'
import { carve, type Maze } from '../maze/maze'
import { nodeOfStep, sideOfStep, stepOf } from '../solve/step'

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

  // The doors are dealt at random into batches, each shuffled in its turn: that is as random as one list, and much smaller.
  // There are at most three doors for each room, and memory that is never written costs nothing.
  const batch = new Int32Array(3 * cells.length)
  for (const doors of doorSets) {
    const untried = onwardDoors(grid, doors)
    for (const coins of [2, 1, 0]) {
      // Among few parts most doors lie within one. That is found far sooner in the cells' order than at random.
      if (coins === 0 || (coins === 2 && parts.joins > cells.length / 3)) dropNeedless(untried, grid, parts)
      const count = deal(untried, coins, batch, rng)
      tryDoors(cells, grid, parts, rng.shuffle(batch.subarray(0, count)))
    }
  }
}

/** Each door once, at the lower of its two cells. */
function onwardDoors({ classOf, offsets, innerSides }: Grid, doors: Uint8Array): Uint8Array {
  const onward = new Uint8Array(innerSides.length)
  offsets.forEach((offset, slot) => (onward[slot >> SLOT_BITS] |= offset > 0 ? 1 << sideOfStep(slot) : 0))
  const kept = new Uint8Array(doors.length)
  for (let cell = 0; cell < doors.length; cell++) kept[cell] = doors[cell] & onward[classOf[cell]]
  return kept
}

/** Moves into the batch each untried door for which so many coins all fall heads, and returns their number. */
function deal(untried: Uint8Array, coins: number, batch: Int32Array, rng: Rng): number {
  let count = 0
  for (let cell = 0; cell < untried.length; cell++) {
    let dealt = untried[cell]
    for (let coin = 0; coin < coins; coin++) dealt &= rng.bits()
    untried[cell] ^= dealt
    for (; dealt; dealt &= dealt - 1) batch[count++] = stepOf(cell, firstSide(dealt))
  }
  return count
}

function dropNeedless(untried: Uint8Array, grid: Grid, parts: DisjointSets): void {
  for (let cell = 0; cell < untried.length; cell++) {
    const part = parts.find(cell)
    for (let rest = untried[cell]; rest; rest &= rest - 1) {
      if (parts.find(neighbour(grid, cell, firstSide(rest))) === part) untried[cell] ^= rest & -rest
    }
  }
}

function tryDoors(cells: Uint8Array, grid: Grid, parts: DisjointSets, batch: Int32Array): void {
  const { classOf, commonRow, offsets } = grid
  for (let index = 0; index < batch.length; index++) {
    const cell = nodeOfStep(batch[index])
    const side = sideOfStep(batch[index])
    if (parts.join(cell, cell + offsets[passageRow(commonRow, classOf, cell) + side])) carve(cells, grid, cell, side)
  }
}
