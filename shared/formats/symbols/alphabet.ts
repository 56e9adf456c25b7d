import { utf8fromStringLoose } from '@exodus/bytes/utf8.js'
import { InputError } from '../../input-error'

/** A row of cells, each as its symbol's number in an `Alphabet`. */
export interface SymbolRow {
  /** In the file, from 1. */
  line: number
  ids: Uint16Array
}

const ASCII = 128
const MOST_SYMBOLS = 1 << 16
const NUMBER = /^[-+]?(\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?$/i

export const isNumber = (token: string): boolean => token.length < 40 && NUMBER.test(token)

/** Numbers the symbols of a file. An ASCII character is its own code, and `1`, `1.0` and `1e0` are one symbol. */
export class Alphabet {
  readonly names = Array.from({ length: ASCII }, (_, code) => String.fromCharCode(code))
  private readonly ids = new Map<string, number>()

  idOf(token: string): number {
    if (token.length === 1 && token.charCodeAt(0) < ASCII) return token.charCodeAt(0)
    return this.ids.get(token) ?? this.add(token)
  }

  /** One symbol a code point. */
  idsOfCharacters(text: string): Uint16Array {
    const bytes = utf8fromStringLoose(text)
    const isAscii = bytes.length === text.length
    if (isAscii) return new Uint16Array(bytes)
    const ids = new Uint16Array(text.length)
    let count = 0
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at)
      if (!isVariationSelector(unit))
        ids[count++] = this.idOf(isHighSurrogate(unit) ? text[at] + (text[++at] ?? '') : text[at])
    }
    return ids.subarray(0, count)
  }

  private add(token: string): number {
    if (this.ids.size + ASCII >= MOST_SYMBOLS)
      throw new InputError('It has far too many different symbols to be a maze.')
    const bare = token.trim().normalize('NFKC').replaceAll('\ufe0f', '')
    const name = isNumber(bare) ? String(Number(bare.replace(',', '.'))) : bare.length > 2 ? bare.toLowerCase() : bare
    const id = name === '' ? this.idOf(' ') : name === token ? this.names.push(name) - 1 : this.idOf(name)
    this.ids.set(token, id)
    return id
  }
}

const isHighSurrogate = (unit: number): boolean => unit >= 0xd800 && unit < 0xdc00

/** Asks for an emoji's coloured or plain form, and takes no room of its own. */
const isVariationSelector = (code: number): boolean => code === 0xfe0f || code === 0xfe0e
