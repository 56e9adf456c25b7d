import { commonest } from '../source'
import { statementsIn } from '../stated-places'
import { isInk, type Alphabet } from './alphabet'
import { isMark, leaningOf, legendIn } from './conventions'

/** Quick to rule out, as it must be for every line of a large file. */
const mayHaveWord = (line: string): boolean => /[A-\uffff]{3}/.test(line) && /\p{L}{3}/u.test(line)

/** A legend, or a place such as `Start: 1,2`. */
export const isStatement = (line: string): boolean =>
  mayHaveWord(line) && (legendIn(line.slice(0, 200)).size > 0 || statementsIn(line).some((text) => /[:=(]/.test(text)))

/** The few symbols that most of a sample of rows is made of. */
export function mainSymbols(rows: Uint16Array[], alphabet: Alphabet): number[] {
  const inks = [...alphabet.countsIn(rows.filter((ids) => new Set(ids).size <= 6))].filter(([id]) => isInk(id))
  const total = inks.reduce((sum, [, count]) => sum + count, 0)
  return inks.flatMap(([id, count]) => (count > Math.max(2, total / 16) ? id : []))
}

/** Among characters, prose has a word: three different letters together, none of which draws the maze. */
export function proseAmongCharacters(main: string[]): (line: string) => boolean {
  const letter = `([\\p{L}--[${main.filter((name) => /^\p{L}$/u.test(name)).join('')}]])`
  const word = new RegExp(`${letter}(?!\\1)${letter}\\2?(?!\\1|\\2)${letter}`, 'v')
  return (line) => mayHaveWord(line) && (word.test(line) || isStatement(line))
}

/** Among fields, prose has more strange words than a row could: a row may name its start and its end in any way. */
export function proseAmongFields(
  rows: Uint16Array[],
  alphabet: Alphabet,
  split: (line: string) => Uint16Array,
  separator: string,
): (line: string) => boolean {
  const { names } = alphabet
  const [main, width] = [mainSymbols(rows, alphabet), commonest(rows.map(({ length }) => length))]
  const counts = alphabet.countsIn(rows)
  const isRepeated = (id: number): boolean => (counts.get(id) ?? 0) > 1
  const isWord = (id: number): boolean => !main.includes(id) && /\p{L}{3}/u.test(names[id].replace(/(.)\1+/g, '$1'))
  const isKnown = (name: string): boolean =>
    isMark(name) || leaningOf(name) !== 0 || /^(true|false|nan|null)$/.test(name)
  return (line) => {
    if (!mayHaveWord(line)) return false
    const ids = split(line)
    const cells = ids.filter(isInk)
    const strange = new Set(cells.filter((id) => isWord(id) && !isKnown(names[id]))).size
    if (isStatement(line) || (line.trimStart().startsWith('//') && ids.length !== width)) return true
    const isTitle = separator === ' ' ? strange >= width / 2 : cells.length === 1 && ids[0] === cells[0]
    if (ids.length === width) return strange >= (isTitle && !cells.some((id) => isWord(id) && isRepeated(id)) ? 1 : 3)
    if (statementsIn(line).length > 0 || (separator === ' ' && cells.length === 1)) return cells.some(isWord)
    return strange > (separator === ' ' || isWord(cells[0]) ? 0 : 2)
  }
}
