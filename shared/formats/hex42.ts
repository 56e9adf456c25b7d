import { checkCellCount } from '../base/limits'
import { NO_CELL } from '../maze/cell'
import { gridOf } from '../maze/grid-of'
import { clearReading, type Reader } from './reading'
import { commonest, isBlank, lineError, quote, raggedError } from './source'
import { mazeFromWallBits, walledRimShare } from './wall-bits'

const POSITION = /^[a-z :="([]*(\d+)(?:\.0)?[" ]*[,;\t][" ]*(\d+)(?:\.0)?[\s",;)\]]*$/i
const digitsOf = (line: string): string =>
  /^\s*\S( \S)+\s*$/.test(line.slice(0, 99)) ? line.replaceAll(' ', '') : line.trim()

/** A hexadecimal digit a cell, as in `WallBits`. Then the entry and the exit as x,y, and a route, which is not needed. */
export const readHex42: Reader = ({ lines }) => {
  const filled = lines.flatMap((text, index) => (isBlank(text) ? [] : [{ line: index + 1, text }]))
  const top = filled.findIndex(({ text }) => /^[9bdf][\da-f]*$/i.test(digitsOf(text)))
  if (top < 0 || !filled.slice(0, top).every(({ text }) => /\p{L}{3}|^\d+[ ,x]+\d+\s*$/u.test(text))) return null
  const firstPosition = filled.findIndex(({ text }, at) => at > top && POSITION.test(text))
  const below = filled
    .slice(top, firstPosition < 0 ? undefined : firstPosition)
    .map(({ line, text }) => ({ line, text: digitsOf(text) }))
  const isHex = ({ text }: { text: string }): boolean => !/[^\da-f]/i.test(text)
  const rows = below.slice(0, below.findLastIndex(isHex) + 1)
  const cols = commonest(rows.map(({ text }) => text.length))
  if (rows.filter(isHex).length < 0.6 * below.length || rows.length * cols < 2) return null

  const whole = rows.filter((row) => row.text.length === cols && isHex(row))
  checkCellCount(whole.length * cols)
  const bits = new Uint8Array(whole.length * cols)
  whole.forEach(({ text }, row) => {
    for (let col = 0; col < cols; col++) bits[row * cols + col] = parseInt(text[col], 16)
  })
  const walls = { rows: whole.length, cols, bits }
  // Blocks may be typed in these digits too, but few of them, and neighbours disagree about their walls.
  const isBlocks =
    bits.length > 8 &&
    new Set(bits.subarray(0, 999)).size <= 4 &&
    bits.some((byte, at) => (at + 1) % cols && !(byte & 2) !== !(bits[at + 1] & 8))
  if (whole.length === 0 || isBlocks || walledRimShare(walls) < 0.7) return null
  for (const row of rows) {
    if (!isHex(row)) throw lineError(row.line, `should be hexadecimal digits, not ${quote(row.text)}`)
    if (row.text.length !== cols) throw raggedError(row.line, row.text.length, cols)
  }
  if (bits.subarray(-cols).filter((byte) => byte & 4).length < cols - 2) {
    throw lineError(rows[rows.length - 1].line, 'is the last row, but has no wall below it: the maze is cut short')
  }

  const maze = mazeFromWallBits(
    walls,
    (cell) => `line ${rows[Math.floor(cell / cols)].line}, column ${(cell % cols) + 1}`,
  )
  const positions = firstPosition < 0 ? [] : filled.slice(firstPosition, firstPosition + 2)
  const [start = NO_CELL, ...ends] = positions.map(({ line, text }) => {
    const match = POSITION.exec(text)
    const cell = match ? gridOf(maze).cellOf(Number(match[2]), Number(match[1])) : NO_CELL
    if (cell === NO_CELL) throw lineError(line, `should be a position x,y inside the maze, not ${quote(text)}`)
    return cell
  })
  return clearReading({ ...maze, start, ends })
}
