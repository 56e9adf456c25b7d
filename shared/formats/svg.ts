import { decodeSvg } from '../image/decode-svg'
import { mazeInPicture } from '../trace/maze-in-picture'
import type { Reader } from './reading'

/** Drawn to pixels and read as any picture is, so that every element and transform counts. */
export const readSvg: Reader = async ({ text }, options, context) => {
  if (!text.includes('<svg')) return null
  // No wall takes fewer than a few characters, so the length of the text bounds how fine the maze can be.
  const longestSide = Math.min(8000, Math.max(1200, Math.round(8 * Math.sqrt(text.length))))
  return mazeInPicture(await decodeSvg(text, longestSide, context), options)
}
