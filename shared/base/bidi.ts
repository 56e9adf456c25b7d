import bidiFactory from 'bidi-js'
import { graphemesOf, RIGHT_TO_LEFT } from './graphemes'

export interface DirectedRun {
  /** In the order in which it is typed, with brackets as they are to be drawn. */
  text: string
  isRightToLeft: boolean
}

const bidi = bidiFactory()

/** The library reads UTF-16 units, so each grapheme is given to it as one unit of the same direction. */
function unitFor(grapheme: string): string {
  if (/^[\0-\uffff]/u.test(grapheme)) return grapheme[0]
  return RIGHT_TO_LEFT.test(grapheme) ? 'א' : /\p{L}/u.test(grapheme) ? 'a' : '!'
}

/** The indices of a line's pieces from left to right. Each piece has one direction, and `paragraph` is the whole text. */
export function shownOrder(pieces: string[], paragraph: string): number[] {
  const [{ level }] = bidi.getEmbeddingLevels(graphemesOf(paragraph).map(unitFor).join('')).paragraphs
  const units = pieces.map(unitFor).join('')
  return bidi.getReorderedIndices(units, bidi.getEmbeddingLevels(units, level % 2 ? 'rtl' : 'ltr'))
}

/** A line's runs from left to right. */
export function directedRuns(line: string): DirectedRun[] {
  if (!RIGHT_TO_LEFT.test(line)) return [{ text: line, isRightToLeft: false }]
  const graphemes = graphemesOf(line)
  const units = graphemes.map(unitFor).join('')
  const embedding = bidi.getEmbeddingLevels(units)
  const runs: DirectedRun[] = []
  let level = -1
  for (const at of bidi.getReorderedIndices(units, embedding)) {
    if (embedding.levels[at] !== level) runs.push({ text: '', isRightToLeft: (level = embedding.levels[at]) % 2 === 1 })
    const run = runs[runs.length - 1]
    if (run.isRightToLeft) run.text = (bidi.getMirroredCharacter(graphemes[at]) ?? graphemes[at]) + run.text
    else run.text += graphemes[at]
  }
  return runs
}
