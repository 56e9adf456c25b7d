import type { Font } from 'fontkit'
import { graphemesOf } from '../../base/graphemes'
import { InputError } from '../../base/input-error'
import type { JobContext } from '../../base/job-context'
import { curvesOfPath } from '../curves'
import { isEmoji } from '../emoji'
import { canSet, parseFont, parseUserFont } from '../font'
import { figureOfGlyph } from '../glyph'
import { scaled, united, type Region } from '../region'
import { EM } from './pieces'

export interface Lettering {
  text: string
  /** The user's own, for what ours lack. */
  font?: Uint8Array
  /** Pieces as the computer's fonts draw them, for the same purpose: `EM` to an em, and standing on y = 0. */
  traced?: Record<string, Region>
}

const CAPITAL_HEIGHT = 0.72 * EM

/** Each piece's outline, `EM` to an em and standing on y = 0. */
export async function outlinesOf(
  pieces: string[],
  { font, traced }: Lettering,
  { loadAsset }: JobContext,
): Promise<Map<string, Region>> {
  const letters = pieces.filter((piece) => !isEmoji(piece))
  const fonts = [parseFont(await loadAsset('letteringFont'))]
  if (!canSet(fonts[0], letters.join(''))) {
    fonts.push(...(font ? [parseUserFont(font)] : []), parseFont(await loadAsset('boldFont')))
  }
  // One face for all looks better than the best one for each.
  const forAll = fonts.find((each) => canSet(each, letters.join('')))
  const emojiFont = letters.length < pieces.length && parseFont(await loadAsset('emojiFont'))

  function outlineOf(piece: string): Region {
    if (emojiFont && isEmoji(piece) && canSet(emojiFont, piece)) {
      const { body, height } = figureOfGlyph(emojiFont, piece)
      return scaled(body, CAPITAL_HEIGHT / height, 0, -CAPITAL_HEIGHT)
    }
    const face = [forAll, ...fonts].find((each) => each && canSet(each, piece))
    return face ? setIn(face, piece) : (traced?.[piece] ?? [])
  }

  const outlines = new Map([...new Set(pieces)].map((piece) => [piece, outlineOf(piece)]))
  const missing = new Set([...outlines].flatMap(([piece, { length }]) => (length > 0 ? [] : graphemesOf(piece))))
  if (missing.size > 0) {
    const named = [...missing].join(', ')
    throw new InputError(
      traced
        ? `No font on this computer has ${named}. Install one that does.`
        : `No font here has ${named}. Name one that does with --font FILE, or use the app.`,
    )
  }
  return outlines
}

function setIn(font: Font, piece: string): Region {
  const scale = EM / font.unitsPerEm
  const { glyphs, positions } = font.layout(piece)
  let x = 0
  return united(
    ...glyphs.map(({ path }, at) => {
      const { xOffset, yOffset, xAdvance } = positions[at]
      const placed = path.translate(x + xOffset, yOffset).scale(scale, -scale)
      x += xAdvance
      return united(curvesOfPath(placed.toSVG()))
    }),
  )
}
