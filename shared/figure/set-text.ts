import { graphemesOf } from '../base/graphemes'
import type { Silhouette } from './silhouette'

export const MOST_CHARACTERS = 40
/** The size of type that a `Typeface` sets. */
export const FONT_PX = 96

export interface LineStyle {
  letterSpacingPx: number
  /** Upright strokes are this much wider, and the line this many times taller, than the font has them. */
  fattenPx: number
  stretch: number
}

/** Sets heavy type. The window lends one that knows every script that the computer does. */
export interface Typeface {
  /** `letters` are in writing order, without the spaces. */
  measure(line: string, style: LineStyle): { width: number; letters: { left: number; right: number }[] }
  /** Rows of `width` pixels, from 0 for clear to 255 for ink, with the line's left end at `left`. */
  ink(line: string, style: LineStyle, left: number, width: number): Uint8Array[]
}

/** Longer text breaks at its spaces, as one long line would be too fine to print. */
const MOST_IN_A_LINE = 9
const LETTER_GAP_PX = 0.04 * FONT_PX
/** Long words are drawn fatter and taller. Their strokes are then three rooms wide on a grid that still suits a pencil. */
const LONG_WORD = { letters: 8, fattenPx: 4, stretch: 2.2 }
const SHORT_WORD = { fattenPx: 0, stretch: 1.25 }
/** Scripts whose letters stand apart. Spacing would break the joins of the others. */
const SEPARATE_LETTERS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Common}\p{sc=Inherited}]*$/u
const HALF_INKED = 128

/** Bold letters, each pixel holding the number of its letter in writing order. */
export function setText(text: string, typeface: Typeface): Silhouette {
  const isSpaced = SEPARATE_LETTERS.test(text)
  const texts = linesOf(text)
  const isLong = texts.length === 1 && graphemesOf(text).length >= LONG_WORD.letters
  const { fattenPx, stretch } = isSpaced && isLong ? LONG_WORD : SHORT_WORD
  const style = { fattenPx, stretch, letterSpacingPx: isSpaced ? LETTER_GAP_PX + fattenPx : 0 }
  const lines = texts.map((line) => typeface.measure(line, style))
  const width = Math.ceil(Math.max(...lines.map((line) => line.width))) + FONT_PX

  let lettersBefore = 0
  const rows = lines.flatMap(({ letters, width: lineWidth }, index) => {
    const left = (width - lineWidth) / 2
    const letterAt = Uint8Array.from({ length: width }, (_, x) => {
      const distances = letters.map((letter) => Math.max(left + letter.left - x, x - left - letter.right))
      return lettersBefore + 1 + distances.indexOf(Math.min(...distances))
    })
    lettersBefore += letters.length
    const inked = typeface
      .ink(texts[index], style, left, width)
      .map((row) => letterAt.map((letter, x) => (row[x] >= HALF_INKED ? letter : 0)))
    const hasInk = (row: Uint8Array): boolean => row.some(Boolean)
    const gap = Array.from({ length: FONT_PX / 4 }, () => new Uint8Array(width))
    return [...inked.slice(inked.findIndex(hasInk), inked.findLastIndex(hasInk) + 1), ...gap]
  })
  const pixels = new Uint8Array(width * rows.length)
  rows.forEach((row, y) => pixels.set(row, y * width))
  return { width, height: rows.length, pixels }
}

function linesOf(text: string): string[] {
  const lines: string[] = []
  for (const word of text.trim().split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && graphemesOf(longer).length <= MOST_IN_A_LINE) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}
