import { firstSide, OPEN_SIDES } from '../maze/cell'
import { cellOfNode, type Graph } from '../maze/graph'
import { backSide, neighbour } from '../maze/grid'
import { cameFrom, enter, SEEN } from '../solve/marks'

/**
 * By cell, 1 where it lies on a loop. In a depth-first walk, a passage to a node already seen leads back up the way we came,
 * and closes a loop. A step is on a loop when more such passages leave from beyond it than arrive there.
 */
export function cellsOnLoops(graph: Graph): Uint8Array {
  const onLoop = new Uint8Array(graph.grid.size)
  const untried = graph.nodes.slice()
  const marks = new Uint8Array(graph.size)
  const leaving = new Int32Array(graph.size)
  for (let root = 0; root < graph.size; root++) {
    if (!(untried[root] & OPEN_SIDES)) continue
    marks[root] = SEEN
    for (let node = root; untried[node] || node !== root;) {
      if (untried[node]) {
        const side = firstSide(untried[node])
        const next = neighbour(graph, node, side)
        untried[node] &= ~(1 << side)
        untried[next] &= ~(1 << backSide(graph, node, side))
        if (marks[next]) {
          leaving[node]++
          leaving[next]--
        } else node = enter(graph, marks, node, side)
      } else {
        const parent = cameFrom(graph, marks, node)
        if (leaving[node] > 0) onLoop[cellOfNode(graph, node)] = onLoop[cellOfNode(graph, parent)] = 1
        leaving[parent] += leaving[node]
        node = parent
      }
    }
  }
  return onLoop
}
