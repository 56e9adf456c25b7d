import { IntList } from '../base/int-list'
import { firstSide, OPEN_SIDES } from '../maze/cell'
import type { Graph } from '../maze/graph'
import { passageRow, SLOT_BITS, type Neighbours } from '../maze/grid'

/** One byte a node: the bit of the side by which a search first came in, and these two flags. */
export type Marks = Uint8Array

export const SEEN = 0b0100_0000
export const END = 0b1000_0000

/** The ends are marked, and where the search begins is seen. */
export function createMarks({ size, start, ends }: Graph, sources: readonly number[] = [start]): Marks {
  const marks = new Uint8Array(size)
  for (const end of ends) marks[end] = END
  for (const source of sources) marks[source] |= SEEN
  return marks
}

/** Steps through a side and returns the node there, noting the way back if that node is new. */
export function enter({ classOf, offsets, back }: Neighbours, marks: Marks, node: number, side: number): number {
  const slot = (classOf[node] << SLOT_BITS) + side
  const next = node + offsets[slot]
  if (!(marks[next] & SEEN)) marks[next] |= SEEN | (1 << back[slot])
  return next
}

/** The node from which the search came to this one, which must not be where it began. */
export const cameFrom = ({ classOf, commonRow, offsets }: Neighbours, marks: Marks, node: number): number =>
  node + offsets[passageRow(commonRow, classOf, node) + firstSide(marks[node])]

/** The nodes from where the search began to `last`. None repeats. */
export function routeTo(neighbours: Neighbours, marks: Marks, last: number): Int32Array {
  const route = new IntList()
  let node = last
  for (; marks[node] & OPEN_SIDES; node = cameFrom(neighbours, marks, node)) route.push(node)
  route.push(node)
  return route.toArray().reverse()
}
