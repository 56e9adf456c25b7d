import blackFont from '@expo-google-fonts/inter/900Black/Inter_900Black.ttf?url'
import { FONT_PX, type Typeface } from '@shared/figure/set-text'

const FAMILY = 'Maze Lettering'
const FONT = `900 ${FONT_PX}px "${FAMILY}", sans-serif`
const LINE_PX = 1.6 * FONT_PX

export async function loadLetteringFont(): Promise<void> {
  if ([...document.fonts].some(({ family }) => family.includes(FAMILY))) return
  document.fonts.add(await new FontFace(FAMILY, `url(${blackFont})`, { weight: '900' }).load())
}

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

/** Has the page set a line, in whatever script and direction, and reads something from it. */
function fromPage<Value>(line: string, letterSpacingPx: number, read: (span: HTMLElement) => Value): Value {
  const span = Object.assign(document.createElement('span'), { dir: 'auto', textContent: line })
  Object.assign(span.style, { position: 'fixed', visibility: 'hidden', whiteSpace: 'pre', font: FONT })
  Object.assign(span.style, { letterSpacing: `${letterSpacingPx}px`, fontKerning: 'none' })
  const value = read(document.body.appendChild(span))
  span.remove()
  return value
}

/** The bundled font, with the computer's own behind it. */
export const systemTypeface: Typeface = {
  // A canvas does not say where it puts each letter.
  measure: (line, { letterSpacingPx }) =>
    fromPage(line, letterSpacingPx, (span) => {
      const box = span.getBoundingClientRect()
      const letters = [...new Intl.Segmenter().segment(line)].flatMap(({ segment, index }) => {
        const range = new Range()
        range.setStart(span.childNodes[0], index)
        range.setEnd(span.childNodes[0], index + segment.length)
        const { left, right } = range.getBoundingClientRect()
        return segment.trim() ? { left: left - box.left, right: right - box.left } : []
      })
      return { width: box.width, letters }
    }),

  ink(line, { letterSpacingPx, fattenPx, stretch }, left, width) {
    const height = Math.ceil(LINE_PX * stretch)
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
    if (!context) throw new Error('The text could not be drawn.')
    const direction = fromPage(line, 0, (span) => (span.matches(':dir(rtl)') ? 'rtl' : 'ltr'))
    Object.assign(context, { font: FONT, letterSpacing: `${letterSpacingPx}px`, fontKerning: 'none', direction })
    Object.assign(context, { textAlign: 'left', textBaseline: 'middle' }).scale(1, stretch)
    for (let shift = 0; shift <= fattenPx; shift++) context.fillText(line, left + shift - fattenPx / 2, LINE_PX / 2)
    const { data } = context.getImageData(0, 0, width, height)
    return Array.from({ length: height }, (_, y) => new Uint8Array(width).map((_, x) => data[4 * (y * width + x) + 3]))
  },
}
