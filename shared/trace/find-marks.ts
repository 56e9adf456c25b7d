import { formatCount } from '../base/counts'
import type { Doubt } from '../base/doubt'
import { BLUE, GREEN, RED } from '../image/tones'
import { useOpenings } from '../maze/border-gaps'
import { NO_CELL } from '../maze/cell'
import { hasStartAndEnd } from '../maze/maze'
import type { Sampled } from './sample'

interface Patch {
  hue: number
  cells: number[]
}

/** Gives the blocks their start and end: coloured marks, else gaps in the border, else a drawn route or letters. */
export function placeMarks(sampled: Sampled): Doubt[] {
  const { blocks, hues, inked } = sampled
  const doubts: Doubt[] = []
  const coloured: number[] = []
  for (let cell = 0; cell < hues.length; cell++) if (hues[cell]) coloured.push(cell)
  const patches = patchesOf(sampled, coloured)
  const isSpot = ({ cells }: Patch): boolean => spanOf(cells, blocks.cols) <= (sampled.isThin ? 4 : 2)
  // A hue that is also in a line is a piece of that line.
  const lineHues = new Set(patches.filter((patch) => !isSpot(patch)).map(({ hue }) => hue))
  const spots = patches.filter((patch) => !lineHues.has(patch.hue)).sort((a, b) => startRank(a.hue) - startRank(b.hue))
  const middleOf = ({ cells }: Patch): number => {
    const rooms = cells.filter((cell) => sampled.isThin && Math.floor(cell / blocks.cols) & (cell % blocks.cols) & 1)
    const choices = (rooms.length > 0 ? rooms : cells).toSorted((a, b) => a - b)
    return choices[(choices.length - 1) >> 1]
  }

  const tips = lineHues.size > 0 || spots.length > 2 ? tipsOfLine(sampled, coloured) : null
  if (spots.length === 1 && lineHues.size === 0) {
    if (spots[0].hue === RED) blocks.ends = [middleOf(spots[0])]
    else blocks.start = middleOf(spots[0])
  } else if (spots.length === 2) {
    ;[blocks.start, ...blocks.ends] = spots.map(middleOf)
  }
  useOpenings(blocks)
  if (!hasStartAndEnd(blocks) && tips) [blocks.start, ...blocks.ends] = tips
  else if (spots.length === 2 && !spots.some(({ hue }) => hue === GREEN || hue === RED)) {
    doubts.push({ message: 'Two coloured marks were read as the start and the end.', remedy: 'endpoints' })
  }
  if ((lineHues.size > 0 || spots.length > 2) && !tips && !isAlongRoute(sampled)) {
    doubts.push({ message: `${formatCount(coloured.length)} coloured cells were read as floor.`, remedy: null })
  }
  if (blocks.start === NO_CELL && blocks.ends.length === 0 && inked.length === 2) {
    ;[blocks.start, ...blocks.ends] = inked
    doubts.push({ message: 'Two marks in the maze were read as the start and the end.', remedy: 'endpoints' })
  }
  return doubts
}

const startRank = (hue: number): number => (hue === GREEN ? 0 : hue === BLUE ? 1 : hue === RED ? 3 : 2)

function spanOf(cells: number[], cols: number): number {
  if (cells.length > 25) return Infinity
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1
  return Math.max(spread(cells.map((cell) => cell % cols)), spread(cells.map((cell) => Math.floor(cell / cols))))
}

function colouredBeside({ blocks: { cols }, hues }: Sampled, cell: number): number[] {
  const beside = [cell - cols, cell + cols, cell % cols > 0 ? cell - 1 : -1, (cell + 1) % cols > 0 ? cell + 1 : -1]
  return beside.filter((next) => hues[next] > 0)
}

/** Cells of one hue that touch. */
function patchesOf(sampled: Sampled, coloured: number[]): Patch[] {
  const { hues } = sampled
  const seen = new Uint8Array(hues.length)
  return coloured.flatMap((first) => {
    if (seen[first]) return []
    seen[first] = 1
    const cells = [first]
    for (const cell of cells) {
      for (const next of colouredBeside(sampled, cell)) {
        if (hues[next] === hues[first] && !seen[next]) seen[cells[cells.push(next) - 1]] = 1
      }
    }
    return [{ hue: hues[first], cells }]
  })
}

/** The two ends of the coloured cells, where they make one unbranched line. */
function tipsOfLine(sampled: Sampled, coloured: number[]): number[] | null {
  const tips = coloured.filter((cell) => colouredBeside(sampled, cell).length !== 2)
  return tips.length === 2 && tips.every((cell) => colouredBeside(sampled, cell).length === 1) ? tips : null
}

/** Colour that both endpoints lie in is a solver's trace, however ragged, and no wall. */
const isAlongRoute = (sampled: Sampled): boolean =>
  hasStartAndEnd(sampled.blocks) &&
  [sampled.blocks.start, ...sampled.blocks.ends].every((cell) => colouredBeside(sampled, cell).length > 0)
