import { InputError } from '../../base/input-error'
import type { Region } from '../../figure/region'
import type { Grid } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import type { GridSize } from '../../maze/shapes/list'
import { edgesOfRegion } from '../fit/segments'

/** By cell: 0 outside the outline. */
export type Mask = Uint8Array

/** As runs of `length:value`, such as `12:0 5:1 3:0`. */
export function writeMask(mask: Mask): string {
  const runs: string[] = []
  for (let from = 0, to = 1; from < mask.length; to++) {
    if (mask[to] === mask[from]) continue
    runs.push(`${to - from}:${mask[from]}`)
    from = to
  }
  return runs.join(' ')
}

export function readMask(text: string, grid: Grid): Mask {
  const mask = new Uint8Array(grid.size)
  let from = 0
  for (const run of text.split(' ')) {
    const [length, value] = run.split(':').map(Number)
    mask.fill(value, from, (from += length))
  }
  if (from !== grid.size) throw new InputError('The saved outline does not fit the size of this maze.')
  return mask
}

/** Rows of cells share their height, and on a circle this many heights to a unit stand for all. */
const HEIGHTS_TO_A_UNIT = 16

/** The cells whose centres lie in a region: for blocks, and for grids too fine for their steps to be seen. */
export function maskWithin(region: Region, size: GridSize): Mask {
  const { geometry, size: count } = gridOf(size)
  const edges = edgesOfRegion(region)
  const crossings: number[][] = []
  const mask = new Uint8Array(count)
  for (let cell = 0; cell < count; cell++) {
    const height = Math.round(geometry.centreY(cell) * HEIGHTS_TO_A_UNIT)
    const y = (height + 0.01) / HEIGHTS_TO_A_UNIT
    crossings[height] ??= edges
      .hits({ x: -1, y }, { x: geometry.width + 1, y })
      .map(({ along }) => along * (geometry.width + 2) - 1)
    const x = geometry.centreX(cell)
    for (const crossing of crossings[height]) if (crossing < x) mask[cell] ^= 1
  }
  return mask
}
