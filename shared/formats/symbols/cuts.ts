import { Alphabet } from './alphabet'
import type { Cut } from './cut'
import { isStatement, mainSymbols, proseAmongCharacters } from './prose'
import { sampleOf } from './runs'
import { bySeparator, isSheetSeparator } from './separators'
import { byWidth, DOUBLE_WIDTH } from './widths'

/** Every way that suits a sample of the lines, the best fit first. Ways that give the same cells count once. */
export function cutsOf(lines: string[], wholeLines: string[]): Cut[] {
  const isTelling = (line: string): boolean => !isStatement(line) && !/^([-=~_*])\1{2,}\s*$/.test(line)
  const [sample, wholeSample] = [lines, wholeLines].map((all) => sampleOf(all).filter(isTelling))
  const packed = byCharacter(sample)
  const isDigits = packed.main.some((id) => /\d/.test(packed.alphabet.names[id]))
  const drawing = sample.filter((line) => !packed.isProse(line) && (isDigits || !/^[\d\s,()]*(\dx\d+)?$/.test(line)))
  const emojiWidths = drawing.join('').search(DOUBLE_WIDTH) >= 0 ? [true, false] : [false]
  const cuts = [
    ...[...'\t;,|:/& '].map((mark) => bySeparator(mark, isSheetSeparator(mark) ? wholeSample : sample)),
    packed,
    ...[2, 3, 4].flatMap((width) => emojiWidths.map((byEye) => byWidth(width, byEye, drawing, packed))),
  ].filter((cut) => cut !== null)
  if (cuts.length === 1) return cuts
  const distinct = new Map<string, Cut>()
  for (const cut of cuts) {
    const spelt = (line: string): string => Array.from(cut.split(line) ?? [], (id) => cut.alphabet.names[id]).join(' ')
    const same = distinct.getOrInsert(sample.map((line) => cut.isProse(line) || spelt(line).trimEnd()).join('\n'), cut)
    if (same.separator) same.fit = Math.max(same.fit, cut.fit)
  }
  return [...distinct.values()].sort((a, b) => b.fit - a.fit)
}

function byCharacter(sample: string[]): Cut {
  const alphabet = new Alphabet()
  const split = (line: string): Uint16Array => alphabet.idsOf(line)
  const main = mainSymbols(sample.filter((line) => new Set(line.match(/\p{L}/gu)).size <= 4).map(split), alphabet)
  const names = main.map((id) => alphabet.names[id])
  const format = /^[0-3]+$/.test(names.join('')) ? 'matrix' : 'text'
  return { format, alphabet, separator: '', isPacked: true, split, main, isProse: proseAmongCharacters(names), fit: 0 }
}
