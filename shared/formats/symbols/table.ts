import { checkCellCount } from '../../limits'
import type { Reading, ReadOptions } from '../reading'
import { commonest, isBlank, lineError, quote } from '../source'
import type { StatedPlace } from '../stated-places'
import { Alphabet, isNumber, type SymbolRow } from './alphabet'
import { readSymbolGrids } from './blocks-from-symbols'
import { stripLabels } from './labels'
import { sampleOf, splitAtGaps } from './runs'

export type SplitLine = (line: string) => string[]

/** Missing values count, so that a row that has one is refused instead of being passed over as a title. */
const isValue = (token: string): boolean =>
  token.length <= 2 ||
  isNumber(token) ||
  /^(true|false|nan|n\/a|null|none|-?inf(inity)?|#\S+|\P{L}{1,3})$/iu.test(token)

function looksLikeRow(tokens: string[]): boolean {
  let words = 0
  for (const token of tokens) if (token.length > 1 && !isValue(token)) words++
  return words <= 1 && words < tokens.length && !/^(\/\/|#.*[a-z]{3})/.test(tokens[0])
}

/** The sampled rows, if splitting lines in this way makes more of the text into rows than it leaves in one piece. */
export function sampleRows(lines: string[], split: SplitLine): string[][] | null {
  const rows: string[][] = []
  let balance = 0
  for (const line of sampleOf(lines)) {
    const tokens = split(line)
    if (tokens.length > 1 && looksLikeRow(tokens)) balance += rows[rows.push(tokens) - 1].length
    else if (!/\p{L}{3}/u.test(line.replace(/(.)\1+/g, ''))) balance -= line.trim().length
  }
  return balance > 0 ? rows : null
}

/** Rows of separated values, with whatever titles, labels and notes stand round them. */
export function readTable(lines: string[], split: SplitLine, sample: string[][], options: ReadOptions): Reading | null {
  const narrowest = Math.min(...sample.map(({ length }) => length))
  checkCellCount(narrowest * lines.filter(({ length }) => length > narrowest).length)
  // Each cell votes, so that a few short lines of sizes cannot outvote the rows.
  const width = commonest(sample.flatMap((row) => row.slice(0, 20).map(() => row.length)))
  const alphabet = new Alphabet()
  const rows: SymbolRow[] = []
  const notes: { line: number; text: string }[] = []
  lines.forEach((text, index) => {
    if (isBlank(text)) return
    const tokens = split(text)
    const isRow = looksLikeRow(tokens) && (tokens.length === width || !/^\W*\p{L}{3}/u.test(tokens[0]))
    if (!isRow) return void notes.push({ line: index + 1, text })
    const ids = new Uint16Array(tokens.length)
    for (let col = 0; col < ids.length; col++) ids[col] = alphabet.idOf(tokens[col])
    rows.push({ line: index + 1, ids })
  })
  if (rows.length === 0) return null
  const rowLines = new Set(rows.map(({ line }) => line))
  const intruder = notes.find(({ line }) => rowLines.has(line - 1) && rowLines.has(line + 1))
  if (intruder) throw lineError(intruder.line, `is not a row of the maze: ${quote(intruder.text)}`)

  const { body, places } = takeSizeLines(rows, width, alphabet)
  const labelled = splitAtGaps(body).map((grid) => stripLabels(grid, alphabet, options))
  const source = { alphabet, notes: notes.map(({ text }) => text).join('\n'), places }
  const reading = readSymbolGrids(
    labelled.map(({ rows }) => rows),
    source,
    options,
  )
  return { ...reading, doubts: [...labelled.flatMap(({ doubts }) => doubts), ...reading.doubts] }
}

/** Course files begin with the size, and may give the start and the end above or below. A wrong size is left as a ragged row. */
function takeSizeLines(
  rows: SymbolRow[],
  width: number,
  { names }: Alphabet,
): { body: SymbolRow[]; places?: StatedPlace[] } {
  const isFull = ({ ids }: SymbolRow): boolean => ids.length === width
  const [from, to] = [rows.findIndex(isFull), rows.findLastIndex(isFull) + 1]
  const height = to - from
  if (from < 1 || rows.length - height > 6) return { body: rows }
  const numbers = [...rows.slice(0, from), ...rows.slice(to)].flatMap(({ ids }) =>
    [...ids].map((id) => parseInt(names[id])).filter((value) => value >= 0),
  )
  const size = numbers.length % 2 ? [numbers[0], numbers[0]] : numbers.slice(0, 2)
  const rest = numbers.slice(2 - (numbers.length % 2))
  const isSize = [`${height},${width}`, `${width},${height}`].includes(size.join())
  if (!isSize || (rest.length !== 0 && rest.length !== 4)) return { body: rows }
  const first = height === width ? undefined : size[0] === height ? 'row' : 'col'
  const places = [0, 2].map((at): StatedPlace => ({ numbers: [rest[at], rest[at + 1]], first }))
  return { body: rows.slice(from, to), places: rest.length > 0 ? places : undefined }
}
