import { useMemoize } from '@vueuse/core'
import { regionOfPixels } from '@shared/figure/contours'
import { EM, wordsOf } from '@shared/figure/lettering/pieces'
import { scaled, type Region } from '@shared/figure/region'

const FONT = `900 ${EM}px sans-serif`
const ASCII = /^[ -~]*$/

/** The ink of some text, standing on the middle of its height. */
function coverageOf(text: string): { width: number; height: number; values: Uint8Array } {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('The text could not be drawn.')
  const width = Math.ceil(Object.assign(context, { font: FONT }).measureText(text).width) + EM
  const height = 3 * EM
  Object.assign(context.canvas, { width, height })
  Object.assign(context, { font: FONT }).fillText(text, EM / 2, height / 2)
  const { data } = context.getImageData(0, 0, width, height)
  return { width, height, values: new Uint8Array(width * height).map((_, pixel) => data[4 * pixel + 3]) }
}

const inkOf = (character: string): string => coverageOf(character).values.toBase64()
/** A character that no font has comes out as the box that a noncharacter gets. */
const box = useMemoize(() => inkOf('\u{10ffff}'))
const isUnknown = useMemoize((character: string): boolean => inkOf(character) === box())

const traced = useMemoize((piece: string): Region => {
  if ([...piece].some((character) => isUnknown(character))) return []
  const coverage = coverageOf(piece)
  return scaled(regionOfPixels(coverage), 1, 0, -coverage.height / 2)
})

/** The pieces of a text that our own fonts may lack, as this computer's fonts draw them. */
export const tracedPieces = (text: string): Record<string, Region> =>
  Object.fromEntries(
    wordsOf(text)
      .flatMap(({ pieces }) => pieces)
      .filter((piece) => !ASCII.test(piece))
      .map((piece) => [piece, traced(piece)]),
  )
