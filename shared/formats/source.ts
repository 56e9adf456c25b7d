import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { counted, formatCount } from '../base/counts'
import { InputError } from '../base/input-error'
import { LIMITS } from '../base/limits'

/** A file, as the readers share it. Its text and lines are made once, and only if one of them asks. */
export class Source {
  private decoded?: string
  private split?: string[]
  private unwrapped?: string[]

  constructor(readonly bytes: Uint8Array) {}

  /** Without the code fences that come with a copy from a web page. */
  get text(): string {
    if (this.decoded === undefined) {
      const text = legacyHookDecode(this.bytes)
      this.decoded = text.includes('```') ? text.replace(/^ *```\w*$/gm, '') : text
    }
    return this.decoded
  }

  /** Line n of the file is at n - 1. */
  get lines(): string[] {
    return (this.unwrapped ??= this.wholeLines.map(unwrap))
  }

  /** With their quotes and empty fields, but without the selectors of an emoji's form, which take no room. */
  get wholeLines(): string[] {
    this.split ??= splitLines(withoutCode(this.text.replaceAll('\u00a0', ' ').replace(/[\ufe0e\ufe0f]/g, ''))).map(
      withoutUnderline,
    )
    return this.split
  }
}

export function checkLineCount(lines: number): void {
  if (lines > LIMITS.lines) throw new InputError(`It has more than the limit of ${formatCount(LIMITS.lines)} lines.`)
}

function splitLines(text: string): string[] {
  const lines = text.split(text.includes('\r') ? /\r{0,2}\n|\r/ : '\n', LIMITS.lines + 1)
  checkLineCount(lines.length)
  return lines
}

/** The code round a program's string of several lines: up to its first quote, and the triple quote that closes it. */
const LONG_STRING = /^[\w *[\]]{1,60}= *(?:("""|'''|`)\\?([^]*?)\1;?|(?=["'].*\\n))/gm
const withoutCode = (text: string): string => (text.includes('=') ? text.replace(LONG_STRING, '$2') : text)

/** Takes off what a spreadsheet or a program puts round a line: empty fields at its end, and quotes round the whole. */
function unwrap(line: string): string {
  let end = line.length
  for (let at = end - 1; at >= 0 && ',;\t '.includes(line[at]); at--) if (line[at] !== ' ') end = at
  const bare = line.slice(0, end)
  const quoted = /^\s*(?:"([^"]*)"|'([^']*)')[\s,;+]*$/.exec(bare)
  return quoted ? (quoted[1] ?? quoted[2]).replace(/\\n$/, '') : bare
}

/** A rule under a title is no row, unless the maze below is drawn with the same character. */
function withoutUnderline(line: string, at: number, lines: string[]): string {
  const isTitle = (above: string): boolean =>
    /\p{L}{3}/u.test(above.replace(/(.)\1+/g, '')) && !above.includes(line.slice(0, 2))
  const isUnderline =
    /^(={3,}|-{3,}|~{3,}) *$/.test(line) && isTitle(lines[at - 1] ?? '') && lines[at - 2]?.length !== line.length
  return isUnderline && !lines[at + 1]?.includes(line[0]) && !lines[at + 1]?.includes('|') ? '' : line
}

export const isBlank = (line: string): boolean => !/[^\s,;"]/.test(line)

/** A user's text inside a message: short, and on one line. */
export function quote(text: string): string {
  const shown = text.slice(0, 24).replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '\ufffd')
  return `“${shown}${text.length > 24 ? '…' : ''}”`
}

export const noMazeError = (): InputError =>
  new InputError('No maze was found in it. A maze is rows of numbers or characters, or a picture of a grid.')

export const lineError = (line: number, cause: string): InputError => new InputError(`Line ${line} ${cause}.`)

export const raggedError = (line: number, found: number, expected: number): InputError =>
  lineError(line, `has ${counted(found, 'cell')}, but the other rows have ${formatCount(expected)}`)

/** The value that occurs most often; of several, the first to get there. */
export function commonest(values: Iterable<number>): number {
  const counts = new Map<number, number>()
  let best = 0
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1
    if (count > (counts.get(best) ?? 0)) best = value
    counts.set(value, count)
  }
  return best
}

export const greatestCommonDivisor = (a: number, b: number): number => {
  while (b) [a, b] = [b, a % b]
  return a
}
