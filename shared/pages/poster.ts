import { MOST_SHEETS_A_SIDE, type Layout, type Poster } from '../document/layout'
import { pageSizeMm, PT_PER_MM, suitsPencil } from '../draw/paper'
import { growBox, type Box } from '../maze/geometry'
import { heightOf, QUIET_COLOUR, widthOf, type Item, type Page } from './page'
import type { Puzzle } from './puzzle'
import { corridorMmIn, placeMaze } from './slots'

/** Home printers leave 6 mm blank, and the trim marks and the sheet's place stand in the rest. */
const MARGIN_PT = 13 * PT_PER_MM
/** What two sheets both show, to glue one over the other. */
const OVERLAP_PT = 10 * PT_PER_MM
const MARK_PT = { from: 1.5 * PT_PER_MM, to: 6 * PT_PER_MM }
const LABEL_PT = 9

/** A book's pages are bound, so it is never one. */
export const isPoster = ({ poster, preset }: Layout): boolean => poster.across * poster.down > 1 && preset !== 'book'

function sheetOf({ paper, landscape }: Layout): Box {
  const { widthMm, heightMm } = pageSizeMm(paper, landscape)
  return { left: 0, top: 0, right: widthMm * PT_PER_MM, bottom: heightMm * PT_PER_MM }
}

/** The whole poster, once it is glued, from the top left of its first sheet. */
export function roomOnPoster(layout: Layout, { across, down } = layout.poster): Box {
  const first = growBox(sheetOf(layout), -MARGIN_PT)
  return {
    ...first,
    right: first.right + (across - 1) * (widthOf(first) - OVERLAP_PT),
    bottom: first.bottom + (down - 1) * (heightOf(first) - OVERLAP_PT),
  }
}

/** The fewest sheets that give corridors for a pencil, if any number does. */
export function posterFor(puzzle: Puzzle, layout: Layout): Poster | undefined {
  const counts = Array.from({ length: MOST_SHEETS_A_SIDE }, (_, index) => index + 1)
  return counts
    .flatMap((across) => counts.map((down) => ({ across, down })))
    .sort((a, b) => a.across * a.down - b.across * b.down)
    .find(
      (poster) => poster.across * poster.down > 1 && suitsPencil(corridorMmIn(puzzle, roomOnPoster(layout, poster))),
    )
}

/** One sheet, counted from 0 along the rows. Without `showsMaze` it has only its marks. */
export function posterSheet(
  puzzle: Puzzle,
  layout: Layout,
  index: number,
  { withAnswer = false, showsMaze = true },
): Page {
  const { across, down } = layout.poster
  const [row, col] = [Math.floor(index / across), index % across]
  const sheet = sheetOf(layout)
  const clip = growBox(sheet, -MARGIN_PT)
  const whole = placeMaze(puzzle, roomOnPoster(layout), withAnswer, Infinity)
  const x = whole.x - col * (widthOf(clip) - OVERLAP_PT)
  const y = whole.y - row * (heightOf(clip) - OVERLAP_PT)

  // A sheet is cut at its left and top marks, and the next one is laid to its right and bottom ones.
  const uprights = [...(col > 0 ? [clip.left] : []), ...(col < across - 1 ? [clip.right - OVERLAP_PT] : [])]
  const levels = [...(row > 0 ? [clip.top] : []), ...(row < down - 1 ? [clip.bottom - OVERLAP_PT] : [])]
  const { from, to } = MARK_PT
  const lines = [
    ...uprights.flatMap((at) => [
      [at, clip.top - from, at, clip.top - to],
      [at, clip.bottom + from, at, clip.bottom + to],
    ]),
    ...levels.flatMap((at) => [
      [clip.left - from, at, clip.left - to, at],
      [clip.right + from, at, clip.right + to, at],
    ]),
  ]
  const numbered = puzzle.number === null ? '' : `${puzzle.number} · `
  const items: Item[] = [
    ...(showsMaze ? [{ ...whole, x, y, clip }] : []),
    { kind: 'lines', lines },
    {
      kind: 'text',
      // No words, so that it reads in any language.
      text: `${numbered}→ ${col + 1}/${across} · ↓ ${row + 1}/${down}`,
      ...{
        x: sheet.right / 2,
        y: clip.bottom + to - 2,
        size: LABEL_PT,
        bold: false,
        colour: QUIET_COLOUR,
        anchor: 'middle',
      },
    },
  ]
  return { widthPt: sheet.right, heightPt: sheet.bottom, look: layout.look, items }
}
