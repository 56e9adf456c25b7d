import { firstSide, MOST_SIDES, NO_CELL } from '../maze/cell'
import { cellOfNode, type Graph } from '../maze/graph'
import { passageRow } from '../maze/grid'
import { createMarks, END, SEEN, type Marks } from './marks'
import { Tracker } from './tracker'

export interface Flood {
  /** They lead back to the start by a shortest route. */
  marks: Marks
  /** NO_CELL where no end was reached. */
  nearestEnd: number
}

/** The queue drops the nodes that are done after each batch, so it stays small enough for the processor's cache. */
const BATCH = 4096

/** Breadth-first search from the start, or from several nodes at once, in about a byte a node. */
export function flood(
  graph: Graph,
  until: 'end' | 'everywhere',
  tracker = new Tracker(),
  sources: readonly number[] = [graph.start],
): Flood {
  const marks = createMarks(graph, sources)
  const queue: Queue = { nodes: Int32Array.from(sources), head: 0, tail: sources.length }
  let nearestEnd = NO_CELL
  while (queue.tail > 0 && (nearestEnd === NO_CELL || until === 'everywhere')) {
    makeRoom(queue, Math.min(graph.size, queue.tail + BATCH * MOST_SIDES))
    const end = spreadBatch(graph, marks, queue, nearestEnd === NO_CELL ? END : 0)
    if (end !== NO_CELL) nearestEnd = end
    tracker.visitAll(queue.nodes, queue.head)
    queue.nodes.copyWithin(0, queue.head, queue.tail)
    queue.tail -= queue.head
  }
  return { marks, nearestEnd }
}

interface Queue {
  nodes: Int32Array
  /** How many nodes the last batch took from the front. */
  head: number
  tail: number
}

function makeRoom(queue: Queue, count: number): void {
  if (queue.nodes.length >= count) return
  const nodes = new Int32Array(2 * count)
  nodes.set(queue.nodes)
  queue.nodes = nodes
}

/** Ends early after a node that has the mark `wanted`, and returns that node. */
function spreadBatch(graph: Graph, marks: Marks, queue: Queue, wanted: number): number {
  const { nodes, classOf, commonRow, offsets, back } = graph
  const waiting = queue.nodes
  let { tail } = queue
  let head = 0
  let found = NO_CELL
  while (head < tail && head < BATCH && found === NO_CELL) {
    const node = waiting[head++]
    const mark = marks[node]
    if (mark & wanted) found = node
    const row = passageRow(commonRow, classOf, node)
    for (let rest = nodes[node] & ~mark; rest; rest &= rest - 1) {
      const slot = row + firstSide(rest)
      const next = node + offsets[slot]
      const nextMark = marks[next]
      if (nextMark & SEEN) continue
      marks[next] = nextMark | SEEN | (1 << back[slot])
      waiting[tail++] = next
    }
  }
  queue.head = head
  queue.tail = tail
  return found
}

/** By cell, 1 where the search has been. One corridor of a crossing is enough. */
export function cellsSeen(graph: Graph, marks: Marks): Uint8Array {
  const seen = new Uint8Array(graph.grid.size)
  for (let node = 0; node < marks.length; node++) if (marks[node] & SEEN) seen[cellOfNode(graph, node)] = 1
  return seen
}
