import { shownOrder } from '../../base/bidi'
import { graphemesOf, RIGHT_TO_LEFT } from '../../base/graphemes'
import { InputError } from '../../base/input-error'
import type { JobContext } from '../../base/job-context'
import type { Box } from '../../maze/geometry'
import { isEmoji } from '../emoji'
import { figureOf, type Figure } from '../figure'
import { boxOf, grown, scaled, simplified, within, type Region } from '../region'
import { breakLines, PAGE_PROPORTION } from './break-lines'
import { fattened } from './fatten'
import { EM, MOST_CHARACTERS, tidied, wordsOf } from './pieces'
import { outlinesOf, type Lettering } from './typeface'

const LETTER_GAP = 0.07 * EM
const SPACE = 0.22 * EM
const LINE_GAP = 0.12 * EM
const LINE_HEIGHT = 1.15 * EM
/** How far a letter may reach under its neighbour, as in “Ty”, and the steps by which it backs out. */
const TUCK = 0.06 * EM
const STEP = 0.01 * EM
/** Letters grow taller to fill the page, up to this many times. */
const MOST_STRETCH = 2.2
/** Level strokes are the thinnest, and would leave no way through an “a”. */
const LEAST_STRETCH = 1.15
const FILLED_SHARE = 0.8
const COARSE = 0.2

const widthOf = ({ left, right }: Box): number => right - left

/** Words in fat letters that stand apart, in the lines that fill a page best. */
export async function figureOfText(
  lettering: Lettering,
  context: JobContext,
): Promise<{ figure: Figure; name: string }> {
  const name = tidied(lettering.text)
  const { length } = graphemesOf(name)
  if (length > MOST_CHARACTERS)
    throw new InputError(`The text has ${length} characters, and at most ${MOST_CHARACTERS} fit.`)
  const words = wordsOf(name)
  if (words.length === 0) throw new InputError('The text is empty.')
  const outlines = await outlinesOf(
    words.flatMap(({ pieces }) => pieces),
    lettering,
    context,
  )

  const widths = words.map(({ pieces }) =>
    pieces.reduce((sum, piece) => sum + widthOf(boxOf(outlines.get(piece) ?? [])) + 2 * LETTER_GAP, 0),
  )
  const lines = breakLines(widths, SPACE, LINE_HEIGHT)
  const widest = Math.max(...lines.map((line) => line.reduce((sum, word) => sum + widths[word], 0)))
  const room = (FILLED_SHARE * widest) / PAGE_PROPORTION / (lines.length * 0.8 * EM)
  const stretch = [...outlines.keys()].some(isEmoji)
    ? LEAST_STRETCH
    : Math.min(MOST_STRETCH, Math.max(LEAST_STRETCH, room))
  const shapes = new Map([...outlines].map(([piece, outline]) => [piece, fattened(stretched(outline, stretch))]))

  const body: Region = []
  const letters: Box[] = []
  for (const line of lines) {
    const pieces = line.flatMap((word, at) => [
      ...(at > 0 && words[word].hasSpaceBefore ? [' '] : []),
      ...words[word].pieces,
    ])
    const placed = setLine(
      pieces.map((piece) => shapes.get(piece) ?? []),
      shownOrder(pieces, name),
    )
    const { left, top, right } = boxOf(placed.flat())
    const down = body.length > 0 ? boxOf(body).bottom + LINE_GAP - top : 0
    for (const [at, shape] of placed.entries()) {
      if (shape.length === 0) continue
      const centred = scaled(shape, 1, -(left + right) / 2, down)
      body.push(...centred)
      letters.push(...lettersIn(pieces[at], boxOf(centred)))
    }
  }
  return { name, figure: figureOf({ body, letters }) }
}

const stretched = (region: Region, times: number): Region =>
  region.map((ring) => ring.map((value, at) => (at % 2 ? value * times : value)))

/** Moves each shape up to a gap from the one on its left. An empty one is a space. */
function setLine(shapes: Region[], order: number[]): Region[] {
  const placed = [...shapes]
  let taken: Region = []
  let end = 0
  for (const at of order) {
    if (shapes[at].length === 0) {
      end += SPACE + TUCK
      continue
    }
    const { left, right } = boxOf(shapes[at])
    const rough = simplified(shapes[at], COARSE)
    let shift = end - TUCK - left
    while (within(scaled(rough, 1, shift), taken).length > 0) shift += STEP
    placed[at] = scaled(shapes[at], 1, shift)
    taken = [...taken, ...grown(scaled(rough, 1, shift), LETTER_GAP, COARSE)]
    end = right + shift
  }
  return placed
}

/** Joined letters share their box out evenly. */
function lettersIn(piece: string, box: Box): Box[] {
  const { length } = graphemesOf(piece)
  const edge = (at: number): number => box.left + (widthOf(box) * at) / length
  const boxes = Array.from({ length }, (_, at) => ({ ...box, left: edge(at), right: edge(at + 1) }))
  return RIGHT_TO_LEFT.test(piece) ? boxes.reverse() : boxes
}
