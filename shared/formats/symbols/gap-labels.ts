import { isBlank } from '../source'
import { ARROWS, isArrow, isMark, isStart, leaningOf } from './conventions'
import { least, most } from './runs'

/*
 *              #######                #######
 *     Start ->       #      is        S     #
 *              ##### #                #####E#
 *                   v
 */
const ARROW = `(?:[-=]*>|<[-=]*|[${ARROWS}])`
const LABEL = `(?:${ARROW} ?)??\\(?(?<name>[A-Za-z]+|[🚩🏁🐭🧀🟢🔴])(?: here)?[:)]?(?: ?${ARROW})?|${ARROW}`
const [FIRST, LAST] = [new RegExp(`^(?:${LABEL})`, 'u'), new RegExp(`(?:${LABEL})$`, 'u')]
const LONGEST_LABEL = 20
/** A sign that stands at the ends of more lines than this is one of the maze's own. */
const MOST_REPEATS = 2

type Side = 'top' | 'right' | 'bottom' | 'left'
const INWARD: Record<Side, RegExp> = { top: /[v↓▼⬇]/, right: /[<←◀◄⬅]/, bottom: /[\^↑▲⬆]/, left: /[>→▶►➔-➾]/ }

type Gap = { side: Side; row: number; col: number }

interface Label {
  row: number
  index: number
  text: string
  /** None for a bare arrow. */
  letter?: 'S' | 'E'
}

const isWord = (text: string): boolean => /\w\w/.test(text)
const isFilled = (cell: string): boolean => cell.trim() !== ''
const isOpen = (cell = ' '): boolean => !isFilled(cell) || cell === '0' || leaningOf(cell) < leaningOf('0')

/**
 * The lines, with each start, end or arrow that stands outside a gap moved into it. Null where there is none.
 * A letter outside that has no gap is taken away: the first of those is the stray.
 */
export function withLabelsInGaps(lines: string[]): { lines: string[]; stray?: Label } | null {
  const alike = Map.groupBy(lines.flatMap(labelsIn), ({ text }) => text)
  const labels = [...alike.values()].filter(({ length }) => length <= MOST_REPEATS).flat()
  if (labels.length === 0) return null
  const separator = [...'\t;,'].find((mark) => lines[lines.length >> 1].split(mark, 3).length > 2) ?? ''
  const cellsOf = (line = ''): string[] => (separator ? line.split(separator) : [...line])
  const erased = (line: string, { index, text }: Label): string =>
    line.slice(0, index) + ' '.repeat(text.length) + line.slice(index + text.length)
  const bare = [...lines]
  for (const label of labels) bare[label.row] = erased(bare[label.row], label)

  /** None for a label that is not outside. The gap is missing where there is wall. */
  const placeOf = ({ row, index, text }: Label): { gap?: Gap } | undefined => {
    const col = cellsOf(lines[row].slice(0, index + 1)).length - 1
    const around = [row - 1, row + 1].map((at) => cellsOf(bare[at]))
    if (around.every((cells) => cells.some(isFilled))) {
      const left = least(around.map((cells) => cells.findIndex(isFilled)))
      const right = most(around.map((cells) => cells.findLastIndex(isFilled)))
      const gap: Gap = col < left ? { side: 'left', row, col: left } : { side: 'right', row, col: right }
      if (col < left || col > right) return isOpen(cellsOf(bare[row])[gap.col]) ? { gap } : {}
    }
    if (!isBlank(bare[row])) return undefined
    // A word may stand a line further off than its arrow, and a little to one side.
    const [below, above] = [1, -1].map((step) => row + (isBlank(bare[row + step] ?? '') ? 2 * step : step))
    const [gap] = [below, above]
      .filter((at) => isWord(text) || isOpen(cellsOf(bare[at])[col]))
      .flatMap((at) =>
        gapsIn(cellsOf(bare[at]))
          .filter((gap) => Math.abs(gap - col - text.length / 2) <= text.length + 1)
          .sort((a, b) => Math.abs(a - col) - Math.abs(b - col))
          .map((gap): Gap => ({ side: at === below ? 'top' : 'bottom', row: at, col: gap })),
      )
    return { gap }
  }
  const outside = labels.flatMap((label) => {
    const place = placeOf(label)
    return place?.gap || (place && label.letter && !isWord(label.text)) ? { label, ...place } : []
  })
  if (outside.length === 0) return null
  const placed = outside.flatMap(({ label, gap }) =>
    gap ? { label, gap, letter: label.letter ?? (INWARD[gap.side].test(label.text) ? 'S' : 'E') } : [],
  )

  const moved = [...lines]
  for (const { label } of outside) moved[label.row] = erased(moved[label.row], label)
  // An arrow may only point at its gap: it counts where no word names an end, and no other arrow agrees with it.
  const hasNames = placed.some(({ label }) => label.letter)
  for (const { label, gap, letter } of placed) {
    if (!label.letter && (hasNames || placed.filter((other) => other.letter === letter).length > 1)) continue
    const cells = cellsOf(moved[gap.row])
    cells[gap.col] = letter
    moved[gap.row] = Array.from(cells, (cell = ' ') => cell).join(separator)
  }
  const stray = outside.find(({ gap }) => !gap)?.label
  // What is left of a label's line or column must not pass for floor.
  return { lines: moved.map((line, row) => (line === lines[row] ? line : isBlank(line) ? '' : line.trimEnd())), stray }
}

/** At the two ends of a line. */
function labelsIn(line: string, row: number): Label[] {
  let end = line.length
  while (end > 0 && ',;\t '.includes(line[end - 1])) end--
  const starts = [Math.max(0, line.search(/[^\s,;]/)), Math.max(0, end - LONGEST_LABEL)]
  const labels = [FIRST, LAST].flatMap((pattern, at): Label[] => {
    const match = pattern.exec(line.slice(starts[at], Math.min(end, starts[at] + LONGEST_LABEL)))
    if (!match) return []
    const [label, name] = [{ row, index: starts[at] + match.index, text: match[0] }, match.groups?.name]
    if (!name || isArrow(name)) return [label]
    return isMark(name) && !leaningOf(name) ? [{ ...label, letter: isStart(name) ? 'S' : 'E' }] : []
  })
  return labels[0]?.index === labels[1]?.index ? labels.slice(1) : labels
}

/** The middles of the widest openings in a line of wall. Narrower ones are the spaces between its cells. */
function gapsIn(cells: string[]): number[] {
  const outline = cells.map((cell) => (isOpen(cell) ? ' ' : '#')).join('')
  const openings = [...outline.matchAll(/(?<=#) +(?=#)/g)]
  const widest = most(openings.map(([{ length }]) => length))
  return openings.flatMap(({ 0: { length }, index }) => (length === widest ? index + ((length - 1) >> 1) : []))
}
