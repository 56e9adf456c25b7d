import { graphemesOf } from '../base/graphemes'
import { cleanText } from '../pages/text'

/** In UTF-16 units, each at most 3 bytes: with a suffix, within the 255 bytes that file systems allow. */
const LONGEST_NAME = 70

/** A title as a name that is safe on every system, without its extension. */
export function safeFileName(title: string, fallback = 'maze'): string {
  const words = cleanText(title.slice(0, 1000).replace(/[<>:"/\\|?*\p{Bidi_Control}]/gu, ' ')).replace(/^[-. ]+/, '')
  let name = ''
  for (const grapheme of graphemesOf(words)) {
    if (name.length + grapheme.length > LONGEST_NAME) break
    name += grapheme
  }
  name = name.replace(/[. ]+$/, '')
  // Windows keeps these names for its devices.
  return /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i.test(name) ? `${fallback} ${name}` : name || fallback
}

const SUFFIXES = String.raw`(-\d{2,})?(-answers?)?`

/** A warning if a folder holds, beside the files just `written`, numbered ones or answers from an earlier export. */
export function describeLeftovers(written: string[], inFolder: string[]): string | null {
  const [, name, number = '', , extension = ''] = RegExp(`^(.*?)${SUFFIXES}(\\.[^.]*)?$`, 's').exec(written[0]) ?? []
  // A number that they all have is part of the name that the user chose.
  const stem = written.every((other) => other.startsWith(name + number)) ? name + number : name
  const pattern = RegExp(`^${RegExp.escape(stem)}${SUFFIXES}${RegExp.escape(extension)}$`)
  const present = new Set(inFolder)
  const leftovers = [...present.difference(new Set(written))].sort().filter((other) => {
    const [, number, answer] = pattern.exec(other) ?? []
    // A series begins at 1, which tells it from a name such as maze-2026.
    return number ? present.has(`${stem}-${'1'.padStart(number.length - 1, '0')}${extension}`) : answer
  })
  if (leftovers.length === 0) return null
  const others = leftovers.length > 1 ? `and ${leftovers.length - 1} more are` : 'is'
  return `“${leftovers[0]}” ${others} left from an earlier export.`
}
