import type { Reader } from './reading'
import { lineError } from './source'
import { statementsIn } from './stated-places'
import { Alphabet, type SymbolRow } from './symbols/alphabet'
import { scanLists, type ListTable } from './symbols/list-scanner'
import { readGrids } from './symbols/rank'
import { most } from './symbols/runs'
import { readTypedLines } from './text'

/** Lists in brackets: JSON, NumPy's output, or an array in source code. */
export const readLists: Reader = ({ text }, options) => {
  const alphabet = new Alphabet()
  const { tables, unclosedLine } = scanLists(text, alphabet)
  const isBare = /^\s*[[{(][\s[{(]*[\d"'tfTF#.]/.test(text) && !/[:=]/.test(text)
  const grids = tables
    .map(rowsOf)
    .filter(
      (rows, at) => rows.length > 0 && (isBare || tables[at].isClosed || (rows.length > 1 && rows[0].ids.length > 1)),
    )
  const strings = tables.reduce(
    (best, { strings }) => (strings.length > best.length ? strings : best),
    [] as ListTable['strings'],
  )
  const cellsIn = (rows: SymbolRow[]): number => rows.length * rows[0].ids.length
  const largest = most(grids.map(cellsIn))
  const stringCells = strings.length > 1 ? strings.length * strings[0].text.length : 0
  if (largest === 0 && stringCells === 0) return null
  const isOrnament = Math.max(largest, stringCells) * SPARSEST < text.length && !/[=:]/.test(text)
  // Brackets round one or two values are a cell or a position in a maze that is typed in some other way.
  const isPairs = stringCells === 0 && grids.every((rows) => rows[0].ids.length <= 2) && !/[[{(]\s*[[{(]/.test(text)
  if (isBare ? isPairs && /\] ?\[/.test(text) : isOrnament || isPairs) return null
  if (unclosedLine && (isBare || !/[\]})]\W*$/.test(text.slice(-40))))
    throw lineError(unclosedLine, 'opens a list that is never closed: the maze is cut short')

  // Beside a maze, source code has lists of moves and of positions, which are two numbers wide.
  const isMazeLike = (rows: SymbolRow[]): boolean => rows[0].ids.length > 2 && rows.length > 1
  if (stringCells > 0 && !grids.some((rows) => isMazeLike(rows) && cellsIn(rows) > stringCells)) {
    const isOneALine = strings.every(({ line }, at) => at === 0 || line > strings[at - 1].line)
    const lines: string[] = []
    strings.forEach((string, at) => (lines[isOneALine ? string.line - 1 : at] = string.text.replaceAll('\ufe0f', '')))
    const reading = readTypedLines([...Array.from(lines, (line = '') => line), '', ...statementsIn(text)], options)
    return reading && { ...reading, format: undefined }
  }
  const isOneList = text.split(/[=:]/, 3).length < 3
  const mazes = isBare || isOneList ? grids : grids.filter((rows) => isMazeLike(rows) && !isUniform(rows))
  const chosen = mazes.length > 0 ? mazes : grids.filter((rows) => cellsIn(rows) === largest).slice(0, 1)
  return readGrids(chosen, { alphabet, notes: text }, options)
}

/** Characters of text for each cell, past which the brackets are only an ornament of something else. */
const SPARSEST = 30

/** Such as a table of visited cells. */
const isUniform = (rows: SymbolRow[]): boolean => rows.every(({ ids }) => ids.every((id) => id === rows[0].ids[0]))

/** A lone flat list has a row to a line. */
function rowsOf({ rows, isClosed }: ListTable): SymbolRow[] {
  if (isClosed || rows.length !== 1) return rows
  const [{ ids, lineStarts }] = rows
  return lineStarts.map(({ at, line }, row) => ({ line, ids: ids.subarray(at, lineStarts[row + 1]?.at) }))
}
