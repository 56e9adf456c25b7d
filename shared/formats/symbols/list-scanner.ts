import { checkCellCount, LIMITS } from '../../base/limits'
import { lineError } from '../source'
import { isNumber, type Alphabet, type SymbolRow } from './alphabet'

export interface ListRow extends SymbolRow {
  /** Where each line of the list begins, or each part that a semicolon sets off. */
  lineStarts: { at: number; line: number }[]
}

/** Innermost lists that follow one another: the rows of one table. */
export interface ListTable {
  rows: ListRow[]
  /** Strings that each hold a whole row. */
  strings: { line: number; text: string }[]

  /** A list round the rows has ended. */
  isClosed: boolean
}

const TOKEN =
  /\s+|(?:\/\/|#(?![,\]]|\s[#.]))[^\n\r]*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\n\r]*)"|'(?:[^'\n\r]*)'|[-+]?[\w.]+(?:(?<=\de)[-+]\d+)?|[^]/uy

/**
 * Finds the tables in JSON, or in source code of any language that writes lists in brackets. It parses no language:
 * a row is an innermost list, and a table ends where a list round it closes or an assignment begins.
 */
export function scanLists(text: string, alphabet: Alphabet): { tables: ListTable[]; unclosedLine: number } {
  const tables: ListTable[] = []
  const opened: number[] = []
  let table: ListTable | null = null
  /** The innermost list so far. Null outside one. */
  let list: OpenList | null = null
  let [line, previous, cells] = [1, '', 0]

  for (let at = 0; at < text.length;) {
    if (list && previous === ',') at = list.addDigits(text, at, line)
    TOKEN.lastIndex = at
    const token = TOKEN.exec(text)?.[0] ?? ' '
    const isSubscript = token === '[' && (previous === 'subscript' || /\w/.test(text[at - 1] ?? ''))
    at += token.length
    const first = token[0]
    if (token === ',') list?.endValue(previous === ',')
    else if (first <= ' ' || (token.length > 1 && (first === '/' || first === '#'))) {
      if (token !== ' ') line += token.match(/\r\n?|\n/g)?.length ?? 0
      continue
    } else if (isSubscript && /^[^[\]]{0,30}\]/.test(text.slice(at, at + 31))) {
      at = text.indexOf(']', at) + 1
      previous = 'subscript'
      continue
    } else if ('[{('.includes(token)) {
      opened.push(line)
      list = new OpenList(alphabet)
    } else if (']})'.includes(token)) {
      opened.pop()
      if (list?.hasValues()) {
        if (!table) tables.push((table = { rows: [], strings: [], isClosed: false }))
        const added = list.addTo(table)
        // A text that is long enough to pass the limit is judged by its first row, not read to its end.
        if (cells === 0 && text.length > 2 * LIMITS.cells)
          checkCellCount(added * (text.split(token, LIMITS.lines).length - 2))
        checkCellCount((cells += added))
      } else if (!list && token !== ')') {
        if (table) table.isClosed = true
        table = null
      }
      list = null
    } else if (token === '=' || token === ':') list = table = null
    else if (token === ';' && list) list.endRow()
    else if (token === '...' && opened.length > 1 && (list ? list.hasValues() : table)) {
      throw lineError(line, 'has “...”: part of the maze was left out when it was printed')
    } else if (list) list.add(token, line)
    else if (/^[|+*-]/.test(token)) table = null
    previous = token
  }
  return { tables, unclosedLine: opened[0] ?? 0 }
}

const isOneCell = (text: string): boolean =>
  /^(.?\ufe0f?|wall|path|open|floor|empty|start|end|goal|true|false)$/iu.test(text) ||
  (isNumber(text) && /\D/.test(text))

class OpenList {
  private readonly ids: number[] = []
  private readonly strings: { line: number; text: string }[] = []
  private readonly lineStarts: ListRow['lineStarts'] = []
  private isBroken = false

  constructor(private readonly alphabet: Alphabet) {}

  hasValues(): boolean {
    return this.ids.length > 0
  }

  add(token: string, line: number): void {
    if (this.isBroken || line !== this.lineStarts.at(-1)?.line) this.lineStarts.push({ at: this.ids.length, line })
    this.isBroken = false
    const isQuoted = token.length > 1 && (token[0] === '"' || token[0] === "'")
    const value = isQuoted ? token.slice(1, -1) : token
    const isRow = isQuoted && !isOneCell(value)
    if (isRow) this.strings.push({ line, text: value })
    this.ids.push(this.alphabet.idOf(isRow && this.strings.length > 1 ? ' ' : value))
  }

  /** Nearly all of a large list is lone digits and their commas. Takes a run of those, and returns where it ends. */
  addDigits(text: string, from: number, line: number): number {
    if (this.isBroken || line !== this.lineStarts.at(-1)?.line) return from
    for (let end = from; ;) {
      const at = text[end] === ' ' ? end + 1 : end
      if (text[at + 1] !== ',' || text[at] < '0' || text[at] > '9') return end
      this.ids.push(this.alphabet.idOf(text[at]))
      end = at + 2
    }
  }

  /** Java prints a space as nothing between two commas. */
  endValue(isEmpty: boolean): void {
    if (isEmpty && this.hasValues()) this.ids.push(this.alphabet.idOf(' '))
  }

  endRow(): void {
    this.isBroken = true
  }

  /** Returns how many cells that adds. */
  addTo(table: ListTable): number {
    const { ids, strings, lineStarts } = this
    if (strings.length === ids.length) for (const string of strings) table.strings.push(string)
    else table.rows.push({ line: lineStarts[0].line, ids: new Uint16Array(ids), lineStarts })
    return ids.length
  }
}
