import { Alphabet } from './alphabet'
import { isMark, leaningOf } from './conventions'
import type { Cut } from './cut'
import { mainSymbols } from './prose'
import { runsOf } from './runs'

/** Wide cells need this many edges in line before they are as likely as narrow ones. */
const EDGES_BY_CHANCE = 5
export const DOUBLE_WIDTH = /[\p{Emoji_Presentation}\u3000-\u9fff]/gu

/** Cells of `width` columns from `left`, such as `##`, `# ` or `[]`. Lined up by eye, an emoji fills two. */
export function byWidth(width: number, byEye: boolean, drawing: string[], packed: Cut, left = 0): Cut | null {
  const [alphabet, ids, taken] = [new Alphabet(), new Map<string, number>(), new Set<string>()]
  /** -1 unless the cell is one symbol, which is always spelt in this way. A mark may be filled out with floor. */
  const idOfCell = (cell: string): number => {
    const core = cell.replace(/^[[(](.)[\])]/, '$1').trim()
    const mark = [...new Set(core)].filter((part) => leaningOf(part) >= 0)
    const own = mark.length === 1 && isMark(mark[0]) && !leaningOf(mark[0]) ? mark : [...new Set(core)]
    const isMixed = own.length > 1 && own.some((part) => isMark(part) || leaningOf(part) || /[\p{L}\d]/u.test(part))
    if (isMixed || core.includes(' ') || own.some((part) => taken.has(part))) return -1
    for (const part of own) taken.add(part)
    return alphabet.idOf(own.join(''))
  }
  const pattern = new RegExp(`.{${width}}`, 'gu')
  const split = (line: string): Uint16Array | null => {
    const text = (byEye ? line.replace(DOUBLE_WIDTH, '$&$&') : line).slice(left) + ' '.repeat(width - 1)
    const row = text.match(pattern)?.map((cell) => ids.getOrInsertComputed(cell, idOfCell)) ?? []
    return row.includes(-1) ? null : Uint16Array.from(row)
  }
  if (!drawing.every(split)) {
    const indent = Math.min(...drawing.map((line) => line.search(/\S/)).filter((at) => at >= 0)) % width
    return indent > left ? byWidth(width, byEye, drawing, packed, indent) : null
  }
  const rows = drawing.flatMap((line) => split(line) ?? [])
  const [main, widest] = [mainSymbols(rows, alphabet), Math.max(...drawing.map(({ length }) => length))]
  const unmarked = (line: string): string =>
    line
      .padEnd(widest)
      .replace(/\S/gu, (it) => (isMark(it) && leaningOf(it) <= 0 && !main.includes(alphabet.idOf(it)) ? ' ' : it))
  const edges = [...new Set(drawing)].flatMap((line) => unmarked(line).match(/(.)(?!\1|$)/gu) ?? []).length
  // A maze that is as much stretched downward is one with wide corridors.
  const shapes = drawing.map((line) => unmarked(line).replaceAll('.', ' '))
  const bands = runsOf(shapes, (shape, above) => shape !== above).slice(drawing.length < 40 ? 0 : 1, -1)
  const isScaled = bands.length > 1 && bands.every(({ length }) => length % width === 0)
  const hasWall = /[^\s.]/.test(shapes.join(''))
  if (edges === 0 || !hasWall || isScaled || rows.every(({ length }) => length < 2)) return null
  return { ...packed, isPacked: false, alphabet, split, main, fit: edges * (0.5 + width / 4) - EDGES_BY_CHANCE }
}
