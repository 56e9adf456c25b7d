import Papa from 'papaparse'
import { commonest } from '../source'
import { Alphabet, isInk, isNumber } from './alphabet'
import { isMark, leaningOf } from './conventions'
import type { Cut } from './cut'
import { mainSymbols, proseAmongFields } from './prose'

export const isSheetSeparator = (separator: string): boolean => /[\t;,]/.test(separator)

/** Cells with a character between them. Null where that character is more likely a wall or the floor. */
export function bySeparator(separator: string, sample: string[]): Cut | null {
  const [isSheet, isSpace] = [isSheetSeparator(separator), separator === ' ']
  const undoubled = isSheet || isSpace ? sample : sample.map((line) => line.replaceAll(separator + separator, ''))
  if (!undoubled.some((line) => (isSheet ? line : line.slice(1, -1)).includes(separator))) return null
  const isFenced = separator === '|' && sample.every((line) => /^\|(.*\|\s*|.{150,})$|^[^|]*$/.test(line))
  /** Without the outer bars and the rules of a table, as Markdown has them. */
  const tidy = (line: string): string =>
    isFenced ? line.replace(/^(?=.*[-=]{3})[\s|+:=-]*$|^\||\|\s*$/g, '') : isSpace ? line.replaceAll('\t', ' ') : line
  const fieldsOf = (line: string): string[] =>
    !line.includes('"')
      ? tidy(line).split(separator)
      : (Papa.parse<string[]>(tidy(line).replace(/([,;\t]) +"/g, '$1"'), { delimiter: separator }).data[0] ?? [])
  const alphabet = new Alphabet()
  const split = (line: string): Uint16Array =>
    line.includes('"')
      ? Uint16Array.from(fieldsOf(line.trimEnd()), (field) => alphabet.idOf(field))
      : alphabet.idsOf(tidy(line), separator)
  const isProse = proseAmongFields(sample.map(split), alphabet, split, separator)
  const lines = sample.filter((line) => !isProse(line) && tidy(line) !== '')
  const rows = lines.map(split)

  const fields = lines.flatMap(fieldsOf).flatMap((field) => field.trim() || [])
  const { cells, scraps, kinds } = judge(fields, isSpace, alphabet)
  const width = commonest(rows.map(({ length }) => length))
  // A sheet's rows may have lost their empty fields.
  const share = rows.filter(({ length }) => (isSheet ? length > 1 : length === width)).length / rows.length
  const isRegular = width > 1 && scraps === 0 && share >= (isSheet || isSpace ? 0.75 : 1)
  // Where spaces part nothing but walls, or gather in runs, they are the floor.
  const hasFloor = kinds.has('0') || (kinds.size > 1 && (scraps <= cells / 2 || kinds.has('.')))
  const isPlausible = isSpace ? hasFloor || (isRegular && !/\S  +\S|^ /m.test(lines.join('\n'))) : isSheet || isRegular
  // Regular rows explain every character. Spaces may still be only the padding round another separator.
  const fit =
    cells - scraps + (isRegular && (isSheet || cells > Number(isSpace)) ? (isSpace ? 1 : 3) * `${lines}`.length : 0)
  if (fit <= 0 || !isPlausible || rows.every((ids) => ids.findLastIndex(isInk) < 1)) return null
  const format = !isSpace ? 'csv' : fields.some(isNumber) ? 'matrix' : 'text'
  return { format, alphabet, separator, split, isProse, main: mainSymbols(rows, alphabet), fit }
}

/** Counts the fields that could be cells, and the characters in those that are scraps of a drawing, such as `#S##`. */
function judge(
  fields: string[],
  isSpace: boolean,
  alphabet: Alphabet,
): { cells: number; scraps: number; kinds: Set<string> } {
  const uses = [...Map.groupBy(fields, String)].sort((a, b) => b[1].length - a[1].length)
  const bricks = uses
    .slice(0, 6)
    .flatMap(([field, { length }]) => (length > 1 && new Set(field).size === 1 ? field : []))
  const verdict = { cells: 0, scraps: 0, kinds: new Set<string>() }
  for (const [field, { length }] of uses) {
    const name = alphabet.names[alphabet.idOf(field)].replace(/^(.)\1+$/, '$1')
    const isValue = isNumber(field) && !(isSpace && /^(\d)\1+$|^[0-3]{4,}$|,/.test(field))
    const isWord = /^\p{L}\p{Ll}{2,}\W?\d*$|^\p{Lu}{3,}$/u.test(field) && !/(.)\1\1/.test(field)
    const isScrap = bricks.some(
      (brick) => brick !== field && brick.length <= field.length && field.includes([...brick][0]),
    )
    if (length === 1 && isMark(name) && !isValue) continue
    if (!isValue && !isWord && (isScrap || !/^\S{1,3}$/u.test(field))) verdict.scraps += length * field.length
    else {
      verdict.cells += length
      if (leaningOf(name) < 0 || length >= (isWord ? 2 : fields.length / 20 + 2)) verdict.kinds.add(name)
    }
  }
  return verdict
}
