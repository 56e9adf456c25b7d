import type { Doubt } from '../../base/doubt'
import { checkCellCount } from '../../base/limits'
import type { ReadOptions } from '../reading'
import { commonest, isBlank, lineError, quote } from '../source'
import { placesInNumbers, type StatedPlaces } from '../stated-places'
import { inkEnd, isInk, type SymbolRow } from './alphabet'
import { isMark, leaningOf } from './conventions'
import type { Cut } from './cut'
import { framesOf } from './frames'
import { stripLabels } from './labels'
import { isStatement } from './prose'
import type { Layout } from './rank'
import { runsOf } from './runs'

const MOST_ODD_LINES = 100

const hasGap = (row: SymbolRow, above: SymbolRow): boolean => row.line > above.line + 1
const isNumbers = (text: string): boolean => text.length < 40 && /^[\s"(]*\d[\d\s.,;()"]*([x×] ?\d+\W*)?$/.test(text)
const sizeOf = (lines: { text: string }[]): number => lines.reduce((sum, { text }) => sum + text.length, 0)

/** The ways in which lines, once cut, may be the rows of mazes, with titles, sizes and notes round them. */
export function layoutsOf(lines: string[], cut: Cut, options: ReadOptions): Layout[] {
  const { alphabet, split, main, isProse, format } = cut
  const { names } = alphabet
  const filled = lines.flatMap((text, at) => (isBlank(text) ? [] : { line: at + 1, text }))
  const { notes = [], drawn = [] } = Object.groupBy(filled, ({ text }) => (isProse(text) ? 'notes' : 'drawn'))
  checkCellCount(drawn.length * (split(drawn[drawn.length >> 1]?.text ?? '')?.length ?? 0))
  const all = drawn.map(({ line, text }) => ({ line, text, ids: split(text) ?? Uint16Array.of(0) })).filter(inkEnd)
  if (all.length === 0 || all.some(({ text, ids }) => ids[0] === 0 && !isNumbers(text))) return []
  const prose = sizeOf(notes.filter(({ text }) => !isStatement(text)))
  if ((all.length < 3 || sizeOf(all) < 12) && sizeOf(all) < prose / 2) return []

  const rowLines = new Set(drawn.map(({ line }) => line))
  const width = commonest(all.slice(0, 60).flatMap((row) => Array(Math.min(20, inkEnd(row))).fill(inkEnd(row))))
  const isOwn = (id: number): boolean => main.includes(id)
  const doubts: Doubt[] = []
  for (const { line, text } of notes) {
    const [above, below] = [rowLines.has(line - 1), rowLines.has(line + 1)]
    if (above && below && notes.length > all.length) return []
    if (above && below) throw lineError(line, `is not a row of the maze: ${quote(text.trim())}`)
    const beside = lines[above ? line - 2 : line] ?? ''
    const isAsLong = cut.isPacked
      ? text.length === width
      : text.length === beside.length && /\S/.test(cut.separator) && text.includes(cut.separator)
    const isAlike = isAsLong && [...text].some((it) => it !== ' ' && beside.includes(it))
    const own = main.reduce((sum, id) => sum + text.split(names[id]).length - 1, 0)
    const isOnlyStatement = isStatement(text) && !/^\s*(\S)\1\1/.test(text)
    if ((above || below) && (own >= Math.max(3, width / 2) || isAlike) && !isOnlyStatement)
      doubts.push({ message: `Line ${line}, ${quote(text)}, was left out of the maze.`, remedy: null })
  }

  // Sizes, places and rules may stand at the edge of a run of rows.
  const isRow = (row: (typeof all)[0]): boolean =>
    isNumbers(row.text) ? inkEnd(row) === width && !(cut.isPacked && /\d\D+\d/.test(row.text)) : row.ids.some(isOwn)
  const body = runsOf(all, hasGap).flatMap((run) => run.slice(run.findIndex(isRow), run.findLastIndex(isRow) + 1))
  const odd = body.length === all.length ? [] : [...new Set(all).difference(new Set(body))]
  const numbers = odd.flatMap(({ text }) => (isNumbers(text) && text.match(/\d+(?:\.0+)?/g)) || []).map(Number)
  const { hasSize, places } = placesInNumbers(numbers, body.length, width)

  const laidOut = (rows: SymbolRow[], cost: number, places?: StatedPlaces): Layout[] => {
    const parts = runsOf(runsOf(rows, hasGap), (run, above) => run.length > 1 && above.length > 1).map((runs) =>
      stripLabels(runs.flat(), alphabet, cut.isPacked && format === 'matrix' ? { labels: false } : options),
    )
    const source = { alphabet, format, notes: notes.map(({ text }) => text).join('\n'), places }
    return framesOf(
      parts.map((part) => part.rows),
      lines,
      cut,
    ).map(({ grids, cost: more }) => ({
      ...source,
      grids,
      cost: cost + more,
      doubts: [...doubts, ...parts.flatMap((part) => part.doubts)],
    }))
  }
  const whole = laidOut(all, hasSize ? 8 : 0)
  const others = odd.filter(({ text }) => !isNumbers(text))
  const isExplained = ({ ids, text }: (typeof all)[0]): boolean =>
    !ids.some(isOwn) || hasSize || (places !== undefined && text.includes('('))
  if (odd.length === 0 || body.length === 0 || others.length > MOST_ODD_LINES || !odd.every(isExplained)) return whole
  const isOfMaze = (id: number): boolean =>
    isMark(names[id]) || Math.abs(leaningOf(names[id])) > 3 || body.some(({ ids }) => ids.includes(id))
  if (others.some(({ ids }) => new Set(ids.filter(isInk)).values().some(isOfMaze))) return whole
  const rowLike = others.filter((row) => inkEnd(row) === width && !/^\s*[-=~_]/.test(row.text))
  return [...whole, ...laidOut(body, 3 * rowLike.length + (numbers.length === 2 && !hasSize ? 4 : 0), places)]
}
