import { graphemesOf, RIGHT_TO_LEFT } from '../base/graphemes'
import { LEAST_TEXT_PT } from '../draw/paper'
import { TEXT_COLOUR, type TextItem } from './page'

/** The width of a text at a size of 1. The window asks its canvas, and the command line the font files. */
export type Measure = (text: string, bold: boolean) => number

export interface TextStyle {
  /** It shrinks from this until it fits. */
  size: number
  bold?: boolean
  colour?: string
}

export interface TextBlock extends Required<TextStyle> {
  lines: string[]
  width: number
  height: number
}

const LINE_HEIGHT = 1.3
const BASELINE = 1
/** More than a page can hold. */
const LONGEST_TEXT = 20_000

/** As in a browser, the first letter decides. */
export const runsRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '')

/** One line, without the characters that XML forbids. */
export const cleanText = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffe\uffff ]+/gu, ' ')
    .trim()
    .normalize()

/** Breaks text into lines and shrinks it to fit. It remembers its answers, since a book repeats most of its words. */
export class Typesetter {
  private readonly blocks = new Map<string, TextBlock>()

  constructor(private readonly measure: Measure) {}

  /**
   * Text shrinks to stay within `height`. At the least size it may take `mostHeight`, and only past that does it end
   * in an ellipsis.
   */
  fit(text: string, style: TextStyle, width: number, height: number, mostHeight = height): TextBlock {
    const key =
      [style.size, width, height, mostHeight].map((points) => Math.round(100 * points)).join() +
      style.bold +
      style.colour +
      text
    return this.blocks.getOrInsertComputed(key, () =>
      this.shrink(cleanText(text.slice(0, LONGEST_TEXT)), style, width, height, mostHeight),
    )
  }

  private shrink(text: string, style: TextStyle, width: number, height: number, mostHeight: number): TextBlock {
    const { bold = false, colour = TEXT_COLOUR } = style
    let size = Math.max(LEAST_TEXT_PT, style.size)
    let lines = this.wrap(text, bold, width / size)
    while (size > LEAST_TEXT_PT && lines.length * LINE_HEIGHT * size > height) {
      size = Math.max(LEAST_TEXT_PT, 0.92 * size)
      lines = this.wrap(text, bold, width / size)
    }
    const mostLines = Math.max(1, Math.floor(Math.max(height, mostHeight) / (LINE_HEIGHT * size) + 1e-6))
    if (lines.length > mostLines) {
      const [last] = this.wrap(lines[mostLines - 1], bold, width / size - this.measure('…', bold))
      lines = [...lines.slice(0, mostLines - 1), `${last}…`]
    } else if (lines.length > 1) {
      lines = this.balance(text, bold, width / size, lines)
    }
    const widest = Math.max(0, ...lines.map((line) => this.measure(line, bold)))
    return { lines, size, bold, colour, width: widest * size, height: lines.length * LINE_HEIGHT * size }
  }

  /** The narrowest wrap with as many lines, so that no word is left alone on the last. */
  private balance(text: string, bold: boolean, width: number, lines: string[]): string[] {
    const longestWord = Math.max(...text.split(' ').map((word) => this.measure(word, bold)))
    const least = longestWord < width ? longestWord : width / 2
    for (let narrower = 0.94 * width; narrower > least; narrower *= 0.94) {
      const tried = this.wrap(text, bold, narrower)
      if (tried.length > lines.length) break
      lines = tried
    }
    return lines
  }

  private wrap(text: string, bold: boolean, width: number): string[] {
    if (text === '') return []
    if (this.measure(text, bold) <= width) return [text]
    const lines: string[] = []
    let used = Infinity
    for (const word of text.split(' ')) {
      // Chinese has no spaces, and a very long word must break somewhere.
      const pieces = this.measure(word, bold) > width ? graphemesOf(word) : [word]
      pieces.forEach((piece, index) => {
        const gap = index === 0 ? ' ' : ''
        const pieceWidth = this.measure(piece, bold)
        used += (gap ? this.measure(gap, bold) : 0) + pieceWidth
        if (used <= width) lines[lines.length - 1] += gap + piece
        else {
          lines.push(piece)
          used = pieceWidth
        }
      })
    }
    return lines
  }
}

export function rememberWidths(measure: Measure): Measure {
  const known = [new Map<string, number>(), new Map<string, number>()]
  return (text, bold) => known[Number(bold)].getOrInsertComputed(text, () => measure(text, bold))
}

export const lineHeight = (size: number): number => LINE_HEIGHT * Math.max(LEAST_TEXT_PT, size)

export const baselineOf = ({ size }: TextBlock, top: number, line = 0): number =>
  top + size * (BASELINE + line * LINE_HEIGHT)

export function placeText(block: TextBlock, x: number, top: number, anchor: TextItem['anchor'] = 'middle'): TextItem[] {
  const { lines, size, bold, colour } = block
  return lines.map((text, line) => ({
    kind: 'text',
    text,
    x,
    y: baselineOf(block, top, line),
    size,
    bold,
    colour,
    anchor,
  }))
}
