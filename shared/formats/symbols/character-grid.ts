import { checkCellCount } from '../../limits'
import type { Reading, ReadOptions } from '../reading'
import { commonest, lineError, quote } from '../source'
import { Alphabet } from './alphabet'
import { readSymbolGrids } from './blocks-from-symbols'
import { isArrow, isMark, isSureFloor, isSureWall } from './conventions'
import { hasGap, runsOf, sampleOf, splitAtGaps } from './runs'
import { squareUp } from './square-up'

interface TextRow {
  line: number
  text: string
}

/** A maze with one character a block, among whatever titles and notes stand round it. */
export function readCharacterGrid(lines: string[], options: ReadOptions): Reading | null {
  const main = mainCharacters(lines)
  const isProse = proseTest(main)
  const filled = lines.map((text, index) => ({ line: index + 1, text })).filter(({ text }) => text.trim() !== '')
  const isDigits = main.some((character) => /[0-3]/.test(character)) && !main.some(isSureWall)
  const candidates = filled.filter(
    ({ text }) => !isProse(text) && (isDigits || !/^[\d\s,x×]+$/.test(text) || text.trim() === 'x' || /xx/.test(text)),
  )
  const rows = runsOf(isDigits ? withoutSizeLines(candidates) : candidates, hasGap).flatMap((run) =>
    trimEdges(run, main),
  )
  const size = (list: TextRow[]): number => list.reduce((sum, { text }) => sum + text.length, 0)
  if (rows.length === 0 || size(rows) < 2 || (rows.length < 3 && size(rows) < size(filled) / 3)) return null
  // An emoji is two units of a string, and a spaced cell two characters, so only plain rows are counted early.
  if (rows[0].text.length > 2 && /^[!-~]+$/.test(rows[0].text.slice(0, 3))) checkCellCount(size(rows))

  const rowLines = new Set(rows.map(({ line }) => line))
  const notes = filled.filter(({ line }) => !rowLines.has(line))
  const width = commonest(rows.map(({ text }) => text.length))
  const spoilt = notes.find(({ line, text }) => {
    const [above, below] = [rowLines.has(line - 1), rowLines.has(line + 1)]
    const drawn = [...text].filter((character) => main.includes(character)).length
    return (above && below) || ((above || below) && drawn >= Math.max(5, width / 2))
  })
  if (spoilt && notes.length > rows.length) return null
  if (spoilt) throw lineError(spoilt.line, `is not a row of the maze: ${quote(spoilt.text.trim())}`)

  const alphabet = new Alphabet()
  const grids = intoMazes(rows, lines, main).map((grid) =>
    squareUp(
      grid.map(({ line, text }) => ({ line, ids: alphabet.idsOfCharacters(text) })),
      alphabet,
    ),
  )
  return readSymbolGrids(grids, { alphabet, notes: notes.map(({ text }) => text).join('\n') }, options)
}

/** The few characters, other than the space, that most of the text is made of. */
function mainCharacters(lines: string[]): string[] {
  const counts = new Map<string, number>()
  const characters = [
    ...sampleOf(lines)
      .map((line) => line.slice(0, 400).replaceAll(' ', ''))
      .join(''),
  ]
  for (const character of characters) counts.set(character, (counts.get(character) ?? 0) + 1)
  return [...counts].filter(([, count]) => count >= 0.17 * characters.length).map(([character]) => character)
}

/** Prose has three different letters together, none of which draws the maze. */
function proseTest(main: string[]): (text: string) => boolean {
  const letters = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => !main.includes(letter))
  const letter = `([${letters.join('')}\u00c0-\u052f])`
  const word = new RegExp(`${letter}(?!\\1)${letter}\\2?(?!\\1|\\2)${letter}`)
  return (text) => word.test(text)
}

/** Above packed digits, only its value tells a size from a row. */
function withoutSizeLines(rows: TextRow[]): TextRow[] {
  const width = commonest(rows.map(({ text }) => text.trim().length))
  const count = rows.findIndex(({ text }) => text.trim().length === width && !/^\s*\d+[ ,x×]+\d+\s*$/.test(text))
  const numbers = rows.slice(0, Math.max(0, count)).flatMap(({ text }) => text.split(/[ ,x×]+/).filter(Boolean))
  const isSize =
    count > 0 && numbers.length <= 2 && numbers.every((value) => [`${width}`, `${rows.length - count}`].includes(value))
  return isSize ? rows.slice(count) : rows
}

/** Mostly wall: the top or bottom of a border. */
function isBorder(text: string): boolean {
  const characters = [...text.trim().slice(0, 400)]
  return characters.length > 2 && characters.filter(isSureFloor).length <= Math.max(1, characters.length / 5)
}

/** Drops underlines, quotes and pointers above and below a run of rows. */
function trimEdges(run: TextRow[], main: string[]): TextRow[] {
  const isForeign = (at: number, inward: number): boolean => {
    const characters = [...new Set(run[at].text.slice(0, 400).replaceAll(' ', ''))]
    const inner = [1, 2, 3].flatMap((step) => run[at + step * inward]?.text ?? [])
    if (characters.some((character) => isSureWall(character) || isSureFloor(character))) return false
    if (
      characters.every((character) => isMark(character) || isArrow(character)) &&
      !characters.some((character) => main.includes(character) && run[at].text.trim().length > 1)
    ) {
      const isBoxed = inner.every(
        (text) => text.trimEnd().length <= inner[0].trimEnd().length && text.search(/\S/) >= inner[0].search(/\S/),
      )
      return isBoxed && inner.length > 2 && isBorder(inner[0])
    }
    if (inner.length === 0) return !characters.some((character) => main.includes(character))
    const isRule = characters.length === 1 && '=-~_"\''.includes(characters[0])
    const isShared = characters.some((character) => inner.some((text) => text.includes(character)))
    return !isShared && (isRule || run[at].text.length !== inner[0].length)
  }
  let [first, last] = [0, run.length - 1]
  while (first <= last && isForeign(first, 1)) first++
  while (last > first && isForeign(last, -1)) last--
  return run.slice(first, last + 1)
}

/** Where the floor is drawn with spaces, a blank line in a maze with no border is a row of floor. */
function intoMazes(rows: TextRow[], lines: string[], main: string[]): TextRow[][] {
  const sample = sampleOf(rows.map(({ text }) => text))
  const isDoubleSpaced = rows.length > 2 && rows.every((row, at) => at === 0 || hasGap(row, rows[at - 1]))
  if (isDoubleSpaced || main.some(isSureFloor) || !sample.some((text) => / \S/.test(text))) return splitAtGaps(rows)

  const isEdge = (row: TextRow, previous: TextRow): boolean =>
    hasGap(row, previous) &&
    ((isBorder(row.text) && isBorder(previous.text)) ||
      lines
        .slice(previous.line, row.line - 1)
        .join('')
        .trim() !== '')
  return splitAtGaps(rows, isEdge).map((grid) => {
    const indent = commonest(grid.map(({ text }) => text.search(/\S/)))
    const walled = grid.filter(({ text }) => text.search(/\S/) === indent).length
    if (walled >= 0.75 * grid.length && isBorder(grid[0].text)) return grid
    const width = commonest(grid.map(({ text }) => text.length))
    const isFloorRow = (line: number): boolean => lines[line - 1]?.length === width && lines[line - 1].trim() === ''
    let [first, last] = [grid[0].line, grid[grid.length - 1].line]
    while (isFloorRow(first - 1)) first--
    while (isFloorRow(last + 1)) last++
    return lines.slice(first - 1, last).map((text, at) => ({ line: first + at, text }))
  })
}
