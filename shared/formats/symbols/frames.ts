import { checkCellCount } from '../../base/limits'
import { commonest, lineError, raggedError } from '../source'
import { BLANK, inkEnd, inkStart, isInk, type SymbolRow } from './alphabet'
import { BORDER_SHARE } from './census'
import { isMark, leaningOf, SURE } from './conventions'
import type { Cut } from './cut'
import { least, middleOf, most, runsOf } from './runs'

type Frame = { cost: number; grids: () => SymbolRow[][] }

const blankRow = (line: number): SymbolRow => ({ line, ids: new Uint16Array() })

/** Whether cells are solid enough for a side of a border, which may have `gaps` however short it is. */
const isWall = (ids: Uint16Array, gaps = 1): boolean =>
  ids.length > 2 && ids.length - ids.filter(isInk).length <= Math.max(gaps, ids.length * (1 - BORDER_SHARE))

/** Part of a row, filled out with blanks where the row is too short. */
function cutTo(ids: Uint16Array, first: number, width: number): Uint16Array {
  const kept = ids.subarray(first, first + width)
  if (kept.length === width) return kept
  const row = new Uint16Array(width).fill(BLANK)
  row.set(kept)
  return row
}

/** The ways to make rectangles of runs of rows. A blank may be floor, a margin or a break, or have been trimmed away. */
export function framesOf(parts: SymbolRow[][], lines: string[], cut: Cut): Frame[] {
  const rows = parts.flat()
  if (!parts.every((part) => part.some(inkEnd))) return []
  if (!isFloorBlank(rows, cut)) return [{ cost: 0, grids: () => parts.map((part) => withoutMargins(part, cut)) }]
  const width = most(rows.map(inkEnd))
  const ink = new RegExp(`[^\\s,;"${cut.separator}]`)
  const isEmpty = (line: number): boolean => !ink.test(lines[line - 1] ?? 'no line')
  /** A blank line that is as wide as the maze is a row. */
  const isFull = (line: number): boolean => isEmpty(line) && (cut.split(lines[line - 1])?.length ?? 0) >= width
  const blanksIn = (part: SymbolRow[]): number[] =>
    Array.from({ length: part[part.length - 1].line - part[0].line - 1 }, (_, at) => part[0].line + 1 + at).filter(
      isEmpty,
    )
  const filledIn = (part: SymbolRow[]): SymbolRow[] =>
    [...part, ...blanksIn(part).map(blankRow)].sort((a, b) => a.line - b.line)
  const isBorder = (row: SymbolRow): boolean => isWall(row.ids.subarray(inkStart(row), inkEnd(row)))
  const mazes = runsOf(
    parts,
    ([row], above, last = above[above.length - 1]) =>
      (isBorder(row) && isBorder(last) && !isFull(last.line + 1)) ||
      blanksIn([last, row]).length < row.line - last.line - 1,
  ).map((runs) => runs.flat())

  const blanks = mazes.flatMap(blanksIn)
  const isDoubleSpaced =
    blanks.length > 1 && mazes.every((part) => part.every(({ line }, at) => line === part[0].line + 2 * at))
  const frame = (cost: number, grids: SymbolRow[][]): Frame => ({
    cost,
    grids: () => grids.map((part) => padded(part, cut, isFull)),
  })
  const joined = mazes.length > 1 ? [frame(2, [filledIn(rows)])] : []
  if (blanks.every(isFull)) return [frame(0, mazes.map(filledIn)), ...joined]
  const costOfRows = isDoubleSpaced ? 6 : mazes.every(isBoxed) ? 1 : -6
  return [frame(Math.max(0, costOfRows), mazes.map(filledIn)), frame(Math.max(0, -costOfRows), mazes), ...joined]
}

/** So it is where blanks stand between cells, or where nothing else could be floor. */
function isFloorBlank(rows: SymbolRow[], { alphabet, separator }: Cut): boolean {
  const { names } = alphabet
  const sample = middleOf(rows).map((row) => row.ids.subarray(inkStart(row), inkEnd(row)).subarray(0, 200))
  const counts = alphabet.countsIn(sample)
  const inks = [...counts].flatMap(([id, count]) =>
    id !== BLANK && (count > 1 || !isMark(names[id]) || leaningOf(names[id])) ? names[id] : [],
  )
  const hasFloor = inks.some((name) => name === '0' || leaningOf(name) < -SURE)
  if (counts.has(BLANK)) return !(separator && hasFloor && inks.length > 1)
  return separator !== ' ' && !hasFloor && (inks.length <= 1 || inks.every((name) => leaningOf(name) >= SURE))
}

function withoutMargins(rows: SymbolRow[], { separator }: Cut): SymbolRow[] {
  const indent = least(rows.map(inkStart))
  return rows.map((row) => {
    const ids = row.ids.subarray(separator ? indent : inkStart(row), inkEnd(row))
    if (separator && separator !== ' ' && ids.includes(BLANK))
      throw lineError(row.line, `has nothing in column ${indent + ids.indexOf(BLANK) + 1}`)
    return { line: row.line, ids }
  })
}

/** The cells along the top, right, bottom and left of the ink. */
function sidesOf(rows: SymbolRow[]): Uint16Array[] {
  const [left, right] = [least(rows.filter(inkEnd).map(inkStart)), most(rows.map(inkEnd))]
  const across = ({ ids }: SymbolRow): Uint16Array => cutTo(ids, left, right - left)
  const down = (col: number): Uint16Array => new Uint16Array(rows.map(({ ids }) => ids[col] ?? BLANK))
  return [across(rows[0]), down(right - 1), across(rows[rows.length - 1]), down(left)]
}

const isBoxed = (rows: SymbolRow[]): boolean => sidesOf(rows).every((side) => isWall(side))

/** A copy often begins at the first wall, and so leaves out the indentation of the first line. */
function withFirstIndent(rows: SymbolRow[]): SymbolRow[] {
  const lost = rows.length > 3 ? inkStart(rows[1]) - inkStart(rows[0]) : 0
  if (lost <= 0 || isBoxed(rows)) return rows
  const mended = rows.with(0, { ...rows[0], ids: Uint16Array.from([...Array(lost).fill(BLANK), ...rows[0].ids]) })
  return isBoxed(mended) ? mended : rows
}

/** Blanks outside a border are a margin. Others are floor, and so is what trimming has taken. */
function padded(inside: SymbolRow[], { separator }: Cut, isFull: (line: number) => boolean): SymbolRow[] {
  const rows = [...withFirstIndent(inside)]
  const hasBox = isBoxed(rows)
  while (!hasBox && isFull(rows[0].line - 1)) rows.unshift(blankRow(rows[0].line - 1))
  while (!hasBox && isFull(rows[rows.length - 1].line + 1)) rows.push(blankRow(rows[rows.length - 1].line + 1))
  const [top, right, , left] = hasBox
    ? [true, true, true, true]
    : sidesOf(rows).map((side) => !separator && isWall(side, 0))
  const [inked, ends] = [rows.filter(inkEnd), rows.map(inkEnd)]
  const [indent, usual] = [left ? least(inked.map(inkStart)) : 0, commonest(ends)]
  const hasSides = top && left && ends.filter((end) => end === usual).length >= Math.max(4, BORDER_SHARE * rows.length)
  // A way out on the right loses at least two blanks to trimming: the gap, and the floor that leads to it.
  const ragged = rows.findIndex(({ ids }, row) =>
    row === rows.length - 1
      ? ids.length < usual - 2 && !ids.includes(BLANK) && usual > 5
      : ends[row - 1] === usual && ends[row + 1] === usual && (ends[row] > usual || ids.length === usual - 1),
  )
  if (
    hasSides &&
    ragged >= 0 &&
    (ragged === rows.length - 1 || isWall(rows[rows.length - 1].ids.subarray(indent, usual), 0))
  )
    throw raggedError(rows[ragged].line, ends[ragged] - indent, usual - indent)
  const width = Math.max(most(ends), right ? 0 : least(inked.map(({ ids }) => ids.length))) - indent
  checkCellCount(width * rows.length)
  return rows.map(({ line, ids }) => ({ line, ids: cutTo(ids, indent, width) }))
}
