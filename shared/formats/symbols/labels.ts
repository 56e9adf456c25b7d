import type { Doubt } from '../../base/doubt'
import type { ReadOptions } from '../reading'
import { commonest } from '../source'
import { BLANK, inkEnd, inkStart, type Alphabet, type SymbolRow } from './alphabet'
import { least } from './runs'

/** Takes the row and column labels off a table. */
export function stripLabels(
  table: SymbolRow[],
  { names }: Alphabet,
  { labels }: ReadOptions,
): { rows: SymbolRow[]; doubts: Doubt[] } {
  const doubts: Doubt[] = []
  // Labels count from 0, 1 or A, so they show in the corner.
  const corner = table.slice(0, 2).flatMap((row) => [...row.ids.subarray(inkStart(row)).subarray(0, 2)])
  if (labels === false || !corner.some((id) => ordinalOf(names[id]) <= 1)) return { rows: table, doubts }
  const indent = least(table.map(inkStart))
  const tight = table.map((row) => ({ line: row.line, ids: row.ids.subarray(indent, inkEnd(row)) }))
  let rows = tight

  /** `0, 1, 2, 3` is also a row of a maze, with its start and end. It is not where the cells beyond have a start. */
  const areLabels = (ids: number[], beyond: () => SymbolRow[], what: string): boolean => {
    const values = ids.map((id) => names[id])
    if (!countsUpward(values)) return false
    if (labels || values.some((value) => !/^[0-3ab]$/i.test(value))) return true
    const isBeyond = (digit: string): boolean => beyond().some((row) => row.ids.includes(digit.charCodeAt(0)))
    if (values.includes('2') && isBeyond('2')) return true
    if (values.length > 2 && beyond().length > 1 && !isBeyond('3')) {
      doubts.push({ message: `The first ${what} was read as part of the maze, but could be labels.`, remedy: 'labels' })
    }
    return false
  }

  if (rows.length > 1) {
    const top = [...rows[0].ids]
    const rest = rows.slice(1)
    const side = rest.map(({ ids }) => ids[0] ?? BLANK)
    const hasCorner = !/^[0-3#.]$/.test(names[top[0]]) && top.length > 2
    // pandas and R print no corner above the row labels.
    const isShort = top.length === commonest(rest.map(({ ids }) => ids.length)) - 1
    const columnLabels = top.slice(isShort ? 0 : 1).map((id) => names[id])
    const hasBoth =
      (hasCorner || isShort) &&
      countsUpward(columnLabels) &&
      (side.length === 1 ? ordinalOf(names[side[0]]) <= 1 : countsUpward(side.map((id) => names[id])))
    if (hasBoth && (top[0] === BLANK || side.length > 1)) rows = withoutFirstColumn(rest)
    else if (areLabels(top, () => rest, 'row')) rows = rest
  }
  const inner = (): SymbolRow[] => withoutFirstColumn(rows)
  const side = rows.map(({ ids }) => ids[0] ?? BLANK)
  if (rows[0].ids.length > 1 && areLabels(side, inner, 'column')) rows = inner()
  return { rows: rows === tight ? table : rows, doubts }
}

const withoutFirstColumn = (rows: SymbolRow[]): SymbolRow[] =>
  rows.map(({ line, ids }) => ({ line, ids: ids.subarray(1) }))

/** 0 1 2, or 1 2 3, or A B C, or r1 r2 r3. */
function countsUpward(labels: string[]): boolean {
  const first = ordinalOf(labels[0] ?? '')
  return labels.length > 1 && first <= 1 && labels.every((label, at) => ordinalOf(label) === first + at)
}

function ordinalOf(label: string): number {
  const digits = /^\D{0,20}(\d+)\W?$/.exec(label)
  if (digits) return Number(digits[1])
  return /^[a-z]{1,3}$/i.test(label) ? [...label].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) : NaN
}
