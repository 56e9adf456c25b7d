import { create, type Font } from 'fontkit'
import { InputError } from '../base/input-error'

/** Joiners and the like, which have no shape of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u

export function parseFont(bytes: Uint8Array): Font {
  const parsed = create(bytes)
  return 'fonts' in parsed ? parsed.fonts[0] : parsed
}

export function parseUserFont(bytes: Uint8Array): Font {
  try {
    const font = parseFont(bytes)
    // Tables are read when they are first used. A font of bitmaps has no outline to embed.
    font.createSubset().includeGlyph(font.glyphForCodePoint(0x20).id)
    void font.getGlyph(0).path
    return font
  } catch {
    throw new InputError('The font is not a TrueType or OpenType file with outlines.')
  }
}

export const canSet = (font: Font | undefined, text: string): boolean =>
  [...text].every((character) => INVISIBLE.test(character) || font?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0))
