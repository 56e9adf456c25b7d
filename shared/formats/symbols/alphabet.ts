import { utf16fromStringLoose } from '@exodus/bytes/utf16.js'
import { InputError } from '../../base/input-error'

/** A row of cells, each as its symbol's number in an `Alphabet`. */
export interface SymbolRow {
  /** In the file, from 1. */
  line: number
  ids: Uint16Array
}

/** A space, or an empty field. */
export const BLANK = 32
export const isInk = (id: number): boolean => id !== BLANK
export const inkStart = ({ ids }: SymbolRow): number => ids.findIndex(isInk)
export const inkEnd = ({ ids }: SymbolRow): number => ids.findLastIndex(isInk) + 1

const ASCII = 128
const MOST_SYMBOLS = 1 << 16
const NUMBER = /^[-+]?(\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?$/i

export const isNumber = (token: string): boolean => token.length < 40 && NUMBER.test(token)

/** Numbers the symbols of a file. An ASCII character is its own code. `1` and `1.0` are one symbol, as are `#` and `##`. */
export class Alphabet {
  readonly names = Array.from({ length: ASCII }, (_, code) => String.fromCharCode(code))
  private readonly ids = new Map<string, number>()

  idOf(token: string): number {
    if (token.length === 1 && token.charCodeAt(0) < ASCII) return token.charCodeAt(0)
    return this.ids.get(token) ?? this.add(token)
  }

  /** The cells of a line. With no separator, each character is one. */
  idsOf(text: string, separator = ''): Uint16Array {
    // The cells overwrite the characters that have been read.
    const row = utf16fromStringLoose(text + separator)
    const [stop, skip] = [separator.charCodeAt(0) | 0, separator.length]
    // Up to the first character that is not ASCII, characters are already their own numbers.
    let count = skip ? 0 : (/[\x80-\uffff]/.exec(text)?.index ?? text.length)
    for (let at = count, end; at < row.length; at = end + skip) {
      const code = row[at]
      end = at + 1
      if (!skip) end += code >= 0xd800 && code < 0xdc00 ? 1 : 0
      else if (code === BLANK || code === stop) end = at
      else while (row[end] !== stop) end++
      if (end === at + 1 && code < ASCII) row[count++] = code
      else if (end > at || code !== BLANK) row[count++] = this.idOf(text.slice(at, end))
    }
    return row.subarray(0, count)
  }

  /** How often each symbol stands in the rows. */
  countsIn(rows: Uint16Array[]): Map<number, number> {
    const counts = new Int32Array(this.names.length)
    for (const ids of rows) tally(ids, counts)
    return new Map(counts.entries().filter(([, count]) => count > 0))
  }

  private add(token: string): number {
    if (this.ids.size + ASCII >= MOST_SYMBOLS)
      throw new InputError('It has far too many different symbols to be a maze.')
    const bare = token.trim().normalize('NFKC').replaceAll('\ufe0f', '')
    const word = bare.replace(/^(\D)\1{1,3}$/u, '$1').replace(/^..+/u, (letters) => letters.toLowerCase())
    const name = isNumber(bare) ? String(Number(bare.replace(',', '.'))) : word
    const id = name === '' ? BLANK : name === token ? this.names.push(name) - 1 : this.idOf(name)
    this.ids.set(token, id)
    return id
  }
}

/** Two cells a turn: the loop's own checks cost as much as the work in it. */
function tally(ids: Uint16Array, counts: Int32Array): void {
  for (let at = 1; at < ids.length; at += 2) {
    counts[ids[at - 1]]++
    counts[ids[at]]++
  }
  if (ids.length % 2) counts[ids[ids.length - 1]]++
}
