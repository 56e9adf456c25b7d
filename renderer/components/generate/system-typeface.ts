import blackFont from '@expo-google-fonts/inter/900Black/Inter_900Black.ttf?url'
import type { Silhouette } from '@shared/generate/outline/silhouette'

export const MOST_CHARACTERS = 40

const FAMILY = 'Maze Lettering'
const FONT_PX = 96
const FONT = `900 ${FONT_PX}px "${FAMILY}", sans-serif`
const LINE_PX = 1.6 * FONT_PX
/** Longer text breaks at its spaces, as one long line would be too fine to print. */
const MOST_IN_A_LINE = 9
const LETTER_GAP_PX = 0.04 * FONT_PX
/** Long words are drawn fatter and taller. Their strokes are then three rooms wide on a grid that still suits a pencil. */
const LONG_WORD = { letters: 8, fattenPx: 4, stretch: 2.2 }
const SHORT_WORD = { fattenPx: 0, stretch: 1.25 }
/** Scripts whose letters stand apart. Spacing would break the joins of the others. */
const SEPARATE_LETTERS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Common}\p{sc=Inherited}]*$/u

export async function loadLetteringFont(): Promise<void> {
  if ([...document.fonts].some(({ family }) => family.includes(FAMILY))) return
  document.fonts.add(await new FontFace(FAMILY, `url(${blackFont})`, { weight: '900' }).load())
}

const graphemesOf = (text: string): Intl.SegmentData[] => [...new Intl.Segmenter().segment(text)]

/** The letters that no font on this computer has. Each would come out as the box that a noncharacter gets. */
export function unknownLetters(text: string): string[] {
  const context = new OffscreenCanvas(FONT_PX, FONT_PX).getContext('2d', { willReadFrequently: true })
  if (!context) return []
  const inkOf = (letter: string): string => {
    context.reset()
    Object.assign(context, { font: FONT, textBaseline: 'middle' }).fillText(letter, 0, FONT_PX / 2)
    return new Uint32Array(context.getImageData(0, 0, FONT_PX, FONT_PX).data.buffer).join()
  }
  const box = inkOf('\u{10ffff}')
  return [...new Set(text.match(/[\p{L}\p{N}\p{S}]/gu))].filter((letter) => inkOf(letter) === box)
}

/** Bold letters, each pixel holding the number of its letter in writing order. */
export function drawText(text: string): Silhouette {
  const isSpaced = SEPARATE_LETTERS.test(text)
  const isLong = linesOf(text).length === 1 && graphemesOf(text).length >= LONG_WORD.letters
  const { fattenPx, stretch } = isSpaced && isLong ? LONG_WORD : SHORT_WORD
  const letterSpacing = `${isSpaced ? LETTER_GAP_PX + fattenPx : 0}px`
  const lines = linesOf(text).map((line) => layOut(line, letterSpacing))
  const width = Math.ceil(Math.max(...lines.map((line) => line.width))) + FONT_PX
  const lineHeight = Math.ceil(LINE_PX * stretch)

  const context = new OffscreenCanvas(width, lineHeight).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('The text could not be drawn.')
  Object.assign(context, { font: FONT, letterSpacing, fontKerning: 'none', textAlign: 'left', textBaseline: 'middle' })
  context.scale(1, stretch)

  const rows: Uint8Array[] = []
  let lettersBefore = 0
  for (const line of lines) {
    const left = (width - line.width) / 2
    context.clearRect(0, 0, width, LINE_PX + 1)
    context.direction = line.direction
    for (let shift = 0; shift <= fattenPx; shift++)
      context.fillText(line.text, left + shift - fattenPx / 2, LINE_PX / 2)
    const { data } = context.getImageData(0, 0, width, lineHeight)
    const letterAt = Uint8Array.from({ length: width }, (_, x) => lettersBefore + 1 + nearest(line.letters, x - left))
    const inked = Array.from({ length: lineHeight }, (_, y) =>
      letterAt.map((letter, x) => (data[4 * (y * width + x) + 3] >= 128 ? letter : 0)),
    )
    const hasInk = (row: Uint8Array): boolean => row.some(Boolean)
    const gap = Array.from({ length: FONT_PX / 4 }, () => new Uint8Array(width))
    rows.push(...inked.slice(inked.findIndex(hasInk), inked.findLastIndex(hasInk) + 1), ...gap)
    lettersBefore += line.letters.length
  }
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

interface Span {
  left: number
  right: number
}

interface Line {
  text: string
  direction: CanvasDirection
  width: number
  /** In writing order. */
  letters: Span[]
}

/** A canvas does not say where it puts each letter, so the page sets the same line, in whatever script and direction. */
function layOut(text: string, letterSpacing: string): Line {
  const span = Object.assign(document.createElement('span'), { dir: 'auto' })
  Object.assign(span.style, { position: 'fixed', visibility: 'hidden', whiteSpace: 'pre', font: FONT })
  Object.assign(span.style, { letterSpacing, fontKerning: 'none' })
  const node = document.body.appendChild(span).appendChild(new Text(text))
  const box = span.getBoundingClientRect()
  const letters = graphemesOf(text).flatMap(({ segment, index }) => {
    const range = new Range()
    range.setStart(node, index)
    range.setEnd(node, index + segment.length)
    const { left, right } = range.getBoundingClientRect()
    return segment.trim() ? { left: left - box.left, right: right - box.left } : []
  })
  const direction = span.matches(':dir(rtl)') ? 'rtl' : 'ltr'
  span.remove()
  return { text, direction, width: box.width, letters }
}

function nearest(letters: Span[], x: number): number {
  const distances = letters.map(({ left, right }) => Math.max(left - x, x - right))
  return distances.indexOf(Math.min(...distances))
}
