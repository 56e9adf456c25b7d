import type { Graph } from '../maze/graph'
import type { Tracker } from './tracker'

/** Returns the nodes from the start to the first end that it meets, none twice, or null if it finds no way. */
export type Solver = (graph: Graph, tracker: Tracker) => Int32Array | null
