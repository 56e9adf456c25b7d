import { firstSide, MOST_SIDES, NO_CELL } from '../maze/cell'
import { cellOfNode, type Graph } from '../maze/graph'
import { SLOT_BITS } from '../maze/grid'
import { createMarks, END, SEEN, type Marks } from './marks'
import { Tracker } from './tracker'

export interface Flood {
  /** They lead back to the start by a shortest route. */
  marks: Marks
  /** NO_CELL where no end was reached. */
  nearestEnd: number
}

/** Breadth-first search from the start. Only two waves of nodes are held at a time, so memory is about a byte a node. */
export function flood(graph: Graph, until: 'end' | 'everywhere', tracker = new Tracker()): Flood {
  const { nodes, classOf, offsets, back } = graph
  const marks = createMarks(graph)
  let nearestEnd = NO_CELL
  let wave = Int32Array.of(graph.start)
  let nextWave = new Int32Array(MOST_SIDES)
  for (let count = 1; count > 0;) {
    if (nextWave.length < count * MOST_SIDES) nextWave = new Int32Array(2 * count * MOST_SIDES)
    let nextCount = 0
    for (let index = 0; index < count; index++) {
      const node = wave[index]
      const mark = marks[node]
      if (mark & END && nearestEnd === NO_CELL) {
        nearestEnd = node
        if (until === 'end') {
          tracker.visitAll(wave, index + 1)
          return { marks, nearestEnd }
        }
      }
      const row = classOf[node] << SLOT_BITS
      for (let rest = nodes[node] & ~mark; rest; rest &= rest - 1) {
        const slot = row + firstSide(rest)
        const next = node + offsets[slot]
        const nextMark = marks[next]
        if (nextMark & SEEN) continue
        marks[next] = nextMark | SEEN | (1 << back[slot])
        nextWave[nextCount++] = next
      }
    }
    tracker.visitAll(wave, count)
    const spent = wave
    wave = nextWave
    nextWave = spent
    count = nextCount
  }
  return { marks, nearestEnd }
}

/** By cell, 1 where the search has been. One corridor of a crossing is enough. */
export function cellsSeen(graph: Graph, marks: Marks): Uint8Array {
  const seen = new Uint8Array(graph.grid.size)
  for (let node = 0; node < marks.length; node++) if (marks[node] & SEEN) seen[cellOfNode(graph, node)] = 1
  return seen
}
