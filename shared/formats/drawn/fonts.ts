import type { Font } from 'fontkit'
import { directedRuns } from '../../base/bidi'
import { graphemesOf, RIGHT_TO_LEFT } from '../../base/graphemes'
import type { JobContext } from '../../base/job-context'
import { canSet, parseFont, parseUserFont } from '../../figure/font'
import { rememberWidths, type Measure } from '../../pages/text'

export interface Fonts {
  regular: Font
  bold: Font
  /** The user's own, for what the other two lack. */
  extra?: Font
}

export interface FontRun {
  text: string
  font: Font
}

/** A screen shows these in colour, even where the bundled font has an outline for them. */
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u

const RIGHT_TO_LEFT_SCRIPT = new RegExp(`(?=${RIGHT_TO_LEFT.source})[^\\p{sc=Common}\\p{sc=Inherited}]`, 'u')

export async function loadFonts({ loadAsset }: JobContext, extra?: Uint8Array): Promise<Fonts> {
  const [regular, bold] = (await Promise.all([loadAsset('regularFont'), loadAsset('boldFont')])).map(parseFont)
  return { regular, bold, extra: extra && parseUserFont(extra) }
}

/** A font that has all of a text is used alone. */
function splitByFont(text: string, own: Font, extra = own): FontRun[] {
  const forAll = [own, extra].find((font) => canSet(font, text))
  if (forAll) return [{ text, font: forAll }]
  const runs: FontRun[] = []
  for (const grapheme of graphemesOf(text)) {
    const font = canSet(own, grapheme) ? own : extra
    if (runs.at(-1)?.font === font) runs[runs.length - 1].text += grapheme
    else runs.push({ text: grapheme, font })
  }
  return runs
}

/** fontkit takes a run's direction from its script, which is wrong for lone punctuation and for Arabic digits. */
const inDirection = (run: FontRun, isRightToLeft: boolean): FontRun =>
  RIGHT_TO_LEFT_SCRIPT.test(run.text) === isRightToLeft
    ? run
    : { ...run, text: graphemesOf(run.text).reverse().join('') }

/** A line from left to right, in pieces of one font and one direction. */
export const fontRuns = (fonts: Fonts, line: string, bold: boolean): FontRun[] =>
  directedRuns(line).flatMap(({ text, isRightToLeft }) => {
    const runs = splitByFont(text, bold ? fonts.bold : fonts.regular, fonts.extra)
    return (isRightToLeft ? runs.reverse() : runs).map((run) => inDirection(run, isRightToLeft))
  })

/** At a size of 1. */
export const widthOfRun = ({ text, font }: FontRun): number => font.layout(text).advanceWidth / font.unitsPerEm

export const measureWith = (fonts: Fonts): Measure =>
  rememberWidths((line, bold) => fontRuns(fonts, line, bold).reduce((sum, run) => sum + widthOfRun(run), 0))

export const missingCharacters = (fonts: Fonts, texts: string[]): string[] =>
  [...new Set(graphemesOf(texts.join(' ')))].filter(
    (grapheme) => !canSet(fonts.regular, grapheme) && !canSet(fonts.extra, grapheme),
  )

/** The lines that the window must turn into images, for them to look as they do on screen. */
export async function findUnsettable({ texts }: { texts: string[] }, context: JobContext): Promise<string[]> {
  const { regular } = await loadFonts(context)
  return texts.filter((text) => RIGHT_TO_LEFT.test(text) || EMOJI.test(text) || !canSet(regular, text))
}
