import { IntList } from '../base/int-list'
import { firstSide } from '../maze/cell'
import { neighbour } from '../maze/grid'
import { estimator } from './estimate'
import { createMarks, END, enter, routeTo, SEEN } from './marks'
import type { Solver } from './solver'
import { nodeOfStep, sideOfStep, stepOf } from './step'

/**
 * A*: always takes the step for which the steps so far, plus an estimate of those left, are fewest. It finds a shortest route.
 * A step raises that total by 0, 1 or 2, so three stacks do the work of a priority queue. They hold steps, not nodes:
 * a node belongs to the step that is taken first, which is its best.
 */
export const aStar: Solver = (graph, tracker) => {
  const marks = createMarks(graph)
  const estimate = estimator(graph)
  const stacks = [new IntList(), new IntList(), new IntList()]
  let best = 0
  for (let node = graph.start; ;) {
    tracker.visit(node)
    if (marks[node] & END) return routeTo(graph, marks, node)
    const left = estimate(node)
    for (let rest = graph.nodes[node]; rest; rest &= rest - 1) {
      const next = neighbour(graph, node, firstSide(rest))
      if (marks[next] & SEEN) continue
      stacks[(best + 1 + estimate(next) - left) % 3].push(stepOf(node, firstSide(rest)))
    }

    let side: number
    do {
      for (let tried = 0; stacks[best].length === 0; best = (best + 1) % 3) if (++tried === 3) return null
      const step = stacks[best].pop()
      node = nodeOfStep(step)
      side = sideOfStep(step)
    } while (marks[neighbour(graph, node, side)] & SEEN)
    node = enter(graph, marks, node, side)
  }
}
