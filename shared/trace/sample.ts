import { FIRST_HUE, INK, TONE_COUNT, type Tones } from '../image/tones'
import { SOLID } from '../maze/cell'
import { createMaze, linkBlocks, type Maze } from '../maze/maze'
import type { Bands } from './bands'
import type { Bounds } from './bounds'

/** A picture, cut along a grid. Thin walls are still blocks here: wall, room, wall. */
export interface Sampled {
  blocks: Maze
  isThin: boolean
  /** By cell: the tone of a colour in it, or 0. */
  hues: Uint8Array
  /** Floor with a letter or a dot in it. */
  inked: number[]
  /** How many cells are about half wall. */
  unclear: number
}

/** The middle of each band, clear of blurred edges, as pairs of pixels. */
function coresOf({ lines }: Bands, origin: number): Int32Array {
  const cores = new Int32Array(2 * (lines.length - 1))
  for (let band = 0; band + 1 < lines.length; band++) {
    const width = lines[band + 1] - lines[band]
    const inset = width <= 3 ? 0 : Math.max(1, 0.2 * width)
    const from = Math.min(Math.round(lines[band] + inset), lines[lines.length - 1] - 1)
    cores[2 * band] = origin + from
    cores[2 * band + 1] = origin + Math.max(from + 1, Math.round(lines[band + 1] - inset))
  }
  return cores
}

/** Null where too many cells are part ink and part ground: then this is not the picture's grid. */
export function sample(
  { width, tones }: Tones,
  { left, top }: Bounds,
  across: Bands,
  down: Bands,
  isThin: boolean,
): Sampled | null {
  const [xs, ys] = [coresOf(across, left), coresOf(down, top)]
  const blocks = createMaze({ shape: 'square', rows: ys.length / 2, cols: xs.length / 2 }, 'blocks')
  const { rows, cols, cells } = blocks
  const sampled: Sampled = { blocks, isThin, hues: new Uint8Array(cells.length), inked: [], unclear: 0 }
  const places = isThin ? (rows >> 1) * (cols >> 1) : cells.length
  let spare = Math.min(6, places / 2) + 0.02 * places
  const counts = new Int32Array(TONE_COUNT)
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const isRoom = (row & col & 1) === 1
      if (isThin && ((row | col) & 1) === 0) {
        cells[cell] = SOLID
        continue
      }
      const wide = xs[2 * col + 1] - xs[2 * col]
      const high = ys[2 * row + 1] - ys[2 * row]
      let ink = 0
      let coloured = 0
      for (let y = ys[2 * row]; y < ys[2 * row + 1]; y++) {
        for (let at = y * width + xs[2 * col], end = at + wide; at < end; at++) {
          const tone = tones[at]
          ink += Number(tone === INK)
          if (tone >= FIRST_HUE) coloured += Math.sign(++counts[tone])
        }
      }
      if (coloured > 0) {
        if (coloured >= 0.08 * wide * high && 2 * ink < wide * high)
          sampled.hues[cell] = counts.indexOf(Math.max(...counts))
        counts.fill(0)
      }
      // A hairline may lie anywhere in its band, so only its length counts.
      const isHairline = isThin && !isRoom && Math.min(wide, high) <= 3
      const share = ink / (isHairline ? (row & 1 ? high : wide) : wide * high)
      if (share > (isThin && isRoom ? 0.9 : 0.6)) cells[cell] = SOLID
      if (share <= (isThin && isRoom ? 0.03 : 0.15) || share >= 0.85 || sampled.hues[cell]) continue
      if (--spare < 0) return null
      if (cells[cell] !== SOLID && (isRoom || !isThin)) sampled.inked.push(cell)
      const isInner = row > 0 && col > 0 && row < rows - 1 && col < cols - 1
      if (isInner && !(isThin && isRoom) && share > 0.45 && share < 0.7) sampled.unclear++
    }
  }
  linkBlocks(blocks)
  return sampled
}
