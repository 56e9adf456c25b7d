import { LIMITS } from '../../base/limits'
import { checkLineCount, isBlank } from '../source'
import { isStatement } from './prose'
import { sampleOf } from './runs'

const GUTTER =
  /^\s*(?:>[> ]*?|\/\/|(?:[Rr]ow ?)?\d+[:.)|]|\d+(?= +[^\d\s]+(?: +[^\d\s]+)*\s*$)|[-*#](?=(?: *\S){3}))(?: |$)/
const REMARK = /(?<=\S) +(?:(?:<-+|←|\/\/|(?<= {2})#) ?\p{L}{3}.*|\\\\)$/u
const SIDE_NOTE = /(?<=\S) {2,}\S{1,12} ?[=:] ?\S.*/
const ROW_BREAKS = ['\\n', ' / ', '/', '; ', ';', ' | ', '|', ', ', ',', ' ']

const hasWord = (text: string): boolean => /([a-z])(?!\1)[a-z]{2}/.test(text)

/** Takes off what stands before every row, such as `> `, `// ` or its number. */
export function withoutGutter(lines: string[]): string[] {
  const rows = sampleOf(lines).filter((line) => /[^\s\d]/.test(line) && !hasWord(line.replace(/^row/, '')))
  const gutters = rows.map((line) => GUTTER.exec(line)?.[0] ?? '')
  const numbers = gutters.map((gutter) => Number(/\d+/.exec(gutter)?.[0]))
  // Numbers that do not count upward, and signs that stand further on too, are cells.
  const isGutter = (gutter: string, at: number): boolean =>
    numbers[at] >= 0 ? at === 0 || numbers[at] > numbers[at - 1] : !rows[at].includes(gutter.trim(), gutter.length)
  if (rows.length < 2 || !gutters.every(isGutter)) return lines
  return lines.map((line) => line.replace(GUTTER, '').replace(/^(["'])(.*)\1$/, '$2'))
}

/** Takes off the remarks after rows. A legend or a place that stands there goes below. */
export function withoutRemarks(lines: string[]): string[] {
  const notes: string[] = []
  const rows = lines.map((line) => {
    const note = /[=:]/.test(line.slice(-40)) ? SIDE_NOTE.exec(line)?.[0] : undefined
    if (!note || !isStatement(note)) return /[A-Za-zÀ-ž\\]\W?$/.test(line.slice(-2)) ? line.replace(REMARK, '') : line
    notes.push('', note.trim())
    return line.slice(0, -note.length)
  })
  return rows.concat(notes)
}

/** A maze that is all on one line, with a sign between its rows, as a row to a line. */
export function unfolded(lines: string[]): string[] {
  const filled = lines.length > 20 ? [] : lines.filter((line) => !isBlank(line) && !isStatement(line.slice(0, 200)))
  const [line, ...titles] = filled.toSorted((a, b) => b.length - a.length)
  if (!line || hasWord(line.replaceAll('\\n', ' ')) || !titles.every(hasWord)) return lines
  const isRow = (piece: string): boolean => /../u.test(piece) && !/\d\.\d|^-\d+$|^ ?\S ?$/u.test(piece)
  const sign = ROW_BREAKS.find((sign) => line.trim().includes(sign) && line.split(sign, 2).every(isRow))
  if (!sign || titles.some((title) => title.includes(sign))) return lines
  const rows = line.split(sign, LIMITS.lines + 1)
  checkLineCount(rows.length)
  return lines.flatMap((other) => (other === line ? rows : other))
}
