import { countSides, firstSide } from '../../maze/cell'
import type { Graph } from '../../maze/graph'
import { passageRow } from '../../maze/grid'
import { GLANCE } from './pencil'

/** The depth of a room that is never crossed out: it lies on a way between the ends, on a loop, or on the way to one. */
export const STANDS = 255

/**
 * Crosses out every dead end. By node: the rooms on the longest way from it to a tip, itself included, counted no farther than
 * one past a glance; or STANDS.
 */
export function deadEndDepths({ size, nodes, classOf, commonRow, offsets, back, start, ends }: Graph): Uint8Array {
  const open = nodes.slice()
  const depths = new Uint8Array(size)
  for (const node of [start, ...ends]) depths[node] = STANDS
  for (let tip = 0; tip < size; tip++) {
    for (let node = tip; countSides(open[node]) === 1 && depths[node] !== STANDS;) {
      const slot = passageRow(commonRow, classOf, node) + firstSide(open[node])
      const depth = Math.min(depths[node] + 1, GLANCE + 1)
      depths[node] = depth
      open[node] = 0
      node += offsets[slot]
      open[node] &= ~(1 << back[slot])
      depths[node] = Math.max(depths[node], depth)
    }
  }
  for (let node = 0; node < size; node++) if (open[node] !== 0) depths[node] = STANDS
  return depths
}
