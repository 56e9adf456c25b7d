import { cellOfNode, type Graph } from '../maze/graph'

/** The least steps that can be left from a node. It aims at a disc that holds all the ends, so many cost no more than one. */
export function estimator(graph: Graph): (node: number) => number {
  const { leastSteps } = graph.grid
  const [middle] = graph.ends
  const radius = graph.ends.reduce((most, end) => Math.max(most, leastSteps(middle, end)), 0)
  return (node) => Math.max(0, leastSteps(cellOfNode(graph, node), middle) - radius)
}
