import { InputError } from '../../base/input-error'
import type { Figure } from '../../figure/pixel-figure'
import type { Grid } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { type GridSize, shapeOf } from '../../maze/shapes/list'

/** By cell: 0 outside the outline, else 1, or in text the number of its letter in writing order. */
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

/** Whether a written mask has a second letter. */
export const isLettering = (text = ''): boolean => /:(?![01]\b)/.test(text)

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

/** Where a cell is sampled, around its centre. The middle one comes first, so that its letter wins. */
const SAMPLES = [0, 0, -0.3, -0.3, 0.3, -0.3, -0.3, 0.3, 0.3, 0.3]

const MOST_CELLS_SAMPLED_FINELY = 40_000

/** Lays a figure on the middle of a grid, as large as fits, in its own proportions. A cell is in if most of it is. */
export function fitFigure(figure: Figure, gridSize: GridSize): Mask {
  const { geometry, size } = gridOf(gridSize)
  const scale = shapeOf(gridSize).round
    ? Math.sqrt(figure.width * figure.width + figure.height * figure.height) / geometry.width
    : Math.max(figure.width / geometry.width, figure.height / geometry.height)
  // Rounded, because a circle's sines differ in their last digit from one JavaScript engine to the next.
  const rounded = (value: number): number => Math.round(value * 1024) / 1024
  const samples = size > MOST_CELLS_SAMPLED_FINELY ? SAMPLES.slice(0, 2) : SAMPLES
  const mask = new Uint8Array(size)
  for (let cell = 0; cell < size; cell++) {
    const x = rounded(geometry.centreX(cell) - geometry.width / 2)
    const y = rounded(geometry.centreY(cell) - geometry.height / 2)
    let inside = 0
    let letter = 0
    for (let at = 0; at < samples.length; at += 2) {
      const value = figure.valueAt(
        (x + samples[at]) * scale + figure.width / 2,
        (y + samples[at + 1]) * scale + figure.height / 2,
      )
      if (value) inside++
      letter ||= value
    }
    if (4 * inside > samples.length) mask[cell] = letter
  }
  return mask
}
