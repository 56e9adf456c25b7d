import { cleanText, graphemesOf } from '../draw/pages/text'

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

/** What follows the name of one of `count` pictures. Numbers are padded, so that the files sort in order. */
export function pictureSuffix(index: number, count: number, isAnswer: boolean): string {
  const number = count > 1 ? `-${String(index + 1).padStart(Math.max(2, String(count).length), '0')}` : ''
  return isAnswer ? `${number}-answer` : number
}

export const ANSWERS_SUFFIX = '-answers'
