import type { Reader } from './reading'
import { isNumber } from './symbols/alphabet'
import { readCharacterGrid } from './symbols/character-grid'
import { sampleOf } from './symbols/runs'
import { readTable, sampleRows, type SplitLine } from './symbols/table'

const splitAtSpaces: SplitLine = (line) => line.trim().split(/\s+/)

/** Numbers with spaces between them, or packed digits. */
export const readMatrix: Reader = ({ lines }, options) => {
  const sample = sampleRows(lines, splitAtSpaces)
  if (sample && isMostlyNumbers(sample.flat())) return readTable(lines, splitAtSpaces, sample, options)
  const characters = sampleOf(lines)
    .filter((line) => !/[a-z]{3}/.test(line))
    .join('')
  const digits = characters.replace(/[^0-3]/g, '').length
  return digits > 0.7 * characters.length ? readCharacterGrid(lines, options) : null
}

/** Not so where `1` draws the walls of a text maze, which makes tokens such as 111. */
function isMostlyNumbers(tokens: string[]): boolean {
  const isDrawing = !tokens.includes('0') && tokens.some((token) => /^1{3,}$/.test(token))
  return !isDrawing && tokens.filter(isNumber).length >= tokens.length / 2
}
