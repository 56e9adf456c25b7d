import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js'
import { checkFileSize } from '../base/limits'
import { CROSSING_BYTE, EAST, isFloor, isOpen, isWalkable, SOUTH } from '../maze/cell'
import type { Maze } from '../maze/maze'

const SOLID_ROOM = '###'
export const CROSSING_ROOM = '=+='

/** Each row of blocks as text. `symbols` holds four characters: floor, wall, start and end. */
export function drawBlocks({ cells, rows, cols, start, ends }: Maze, symbols: string, separator = ''): string[] {
  const step = 1 + separator.length
  checkFileSize(cells.length * step)
  const [floor, wall, startCode, endCode] = utf8fromStringLoose(symbols)
  const bytes = new Uint8Array(cells.length * step)
  for (let at = 0; at < separator.length; at++) {
    for (let byte = at + 1; byte < bytes.length; byte += step) bytes[byte] = separator.charCodeAt(at)
  }
  for (let cell = 0; cell < cells.length; cell++) bytes[cell * step] = isFloor(cells[cell]) ? floor : wall
  for (const end of ends) bytes[end * step] = endCode
  if (start >= 0) bytes[start * step] = startCode
  return Array.from({ length: rows }, (_, row) =>
    utf8toStringLoose(bytes.subarray(row * cols * step, (row + 1) * cols * step - separator.length)),
  )
}

/** `symbols` holds three characters: post, start and end. */
export function drawThinWalls(
  { cells, rows, cols, start, ends }: Maze,
  [post, startSymbol, endSymbol]: string,
): string[] {
  checkFileSize(8 * cells.length)
  const marks = new Map([...ends.map((end) => [end, ` ${endSymbol} `] as const), [start, ` ${startSymbol} `]])
  const inside = (cell: number): string =>
    cells[cell] === CROSSING_BYTE ? CROSSING_ROOM : isWalkable(cells[cell]) ? (marks.get(cell) ?? '   ') : SOLID_ROOM
  const lines = [post + `---${post}`.repeat(cols)]
  for (let row = 0; row < rows; row++) {
    const [rooms, below] = [['|'], [post]]
    for (let cell = row * cols; cell < (row + 1) * cols; cell++) {
      rooms.push(inside(cell), isOpen(cells[cell], EAST) ? ' ' : '|')
      below.push(isOpen(cells[cell], SOUTH) ? '   ' : '---', post)
    }
    lines.push(rooms.join(''), below.join(''))
  }
  return lines
}
