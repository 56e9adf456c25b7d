import type { Doubt } from '../base/doubt'
import { checkMazeCount } from '../base/limits'
import { openingsOf, toRooms } from '../maze/border-gaps'
import { CROSSING_BYTE, EAST, EAST_WEST, isOpen, NO_CELL, NORTH_SOUTH, SOLID } from '../maze/cell'
import { createMaze, linkBlocks, type Maze } from '../maze/maze'
import { CROSSING_ROOM } from './draw-text'
import { useContestEndpoints } from './endpoints'
import { joinReadings, type Reading } from './reading'
import { isBlank, lineError, quote } from './source'
import { findMarks, isBoxDrawing } from './symbols/conventions'

/*
 *   +---+---+     Lines of posts and lines of rooms take turns. The pitch, from one post to the next, is 4 here.
 *   | S   E |
 *   +---+---+
 */
interface Frame {
  left: number
  pitch: number
  cols: number
}

/** Says where the posts are, if a line can be the top of a maze. Box drawing at a pitch of 2 is left to be read as blocks. */
function frameOf(lines: string[], at: number): Frame | null {
  const text = lines[at].trimEnd()
  const left = text.search(/\S/)
  if (/^[+o.]/.test(text[left] ?? '') && text.includes('-') && !text.includes('|')) {
    const post = text[left]
    const pitch = text.indexOf(post, left + 1) - left
    const cols = (text.length - 1 - left) / pitch
    if (pitch < 2 || !Number.isInteger(cols)) return null
    for (let col = 0; col <= cols; col++) if (text[left + col * pitch] !== post) return null
    return { left, pitch, cols }
  }
  if (!isBoxDrawing(text[left] ?? '') || !/[─━═]/.test(text)) return null
  const width = text.length - 1 - left
  const roomLines = lines.slice(at + 1, at + 40).filter((line, step) => step % 2 === 0 && /^\s*[│┃║]/.test(line))
  const uprights = roomLines.flatMap((line) =>
    [...line.slice(0, 2000).matchAll(/[─-╿]/g)].map(({ index }) => index - left),
  )
  const pitch = [4, 3, 5, 6].find((step) => width % step === 0 && uprights.every((offset) => offset % step === 0))
  return pitch && uprights.length > 0 ? { left, pitch, cols: width / pitch } : null
}

const isPost = (character = ' '): boolean => '+o.'.includes(character) || isBoxDrawing(character)
const isUpright = (character: string): boolean => '|!#'.includes(character) || isBoxDrawing(character)

/** Mazes drawn with `+---+` or `o---o`, or with box-drawing lines round rooms that are wider than a character. */
export function readThinWalls(allLines: string[]): Reading | null {
  const numbers = allLines.flatMap((line, index) => (isBlank(line) && line.length < 3 ? [] : [index + 1]))
  const lines = numbers.map((line) => allLines[line - 1])
  const readings: Reading[] = []
  if (!lines.slice(0, 240).some((line) => /[|!│┃║]/.test(line))) return null
  for (let at = 0; at < lines.length; at++) {
    const frame = frameOf(lines, at)
    // Past a few lines of title, a line that looks like a top belongs to something else.
    if (!frame && readings.length === 0 && at > 200) return null
    if (!frame) continue
    const drawn = linesOfMaze(lines, numbers, at, frame)
    if (!drawn) return readings.length > 0 ? joinReadings(readings) : null
    // Rules between all of its cells make it a table, whose cells may be blocks.
    if (isTable(drawn.rows, frame)) return null
    checkMazeCount(readings.push(readOne(drawn.rows, frame)))
    at = drawn.last
  }
  return readings.length > 0 ? joinReadings(readings) : null
}

interface DrawnLine {
  line: number
  text: string
}

/** From a top line down. A row of rooms with no upright wall at all may have been trimmed to nothing, and is put back. */
function linesOfMaze(
  lines: string[],
  numbers: number[],
  top: number,
  frame: Frame,
): { rows: DrawnLine[]; last: number } | null {
  const { left, pitch, cols } = frame
  const right = left + cols * pitch
  const rows = [{ line: numbers[top], text: lines[top] }]
  let last = top
  for (let at = top + 1; at < lines.length; at++) {
    const text = lines[at]
    const wantsPosts = rows.length % 2 === 0
    const isPosts = isBoxDrawing(lines[top][left])
      ? wantsPosts && /[─-╿]/.test(text)
      : isPost(text[left]) && isPost(text[left + pitch])
    const isRooms = !isPosts && (isUpright(text[left] ?? ' ') || isUpright(text[right] ?? ' ') || text.includes('|'))
    if (isBlank(text)) continue
    if (isPosts && !wantsPosts) {
      if (isClosed(rows[rows.length - 1].text) && rows.length > 1) break
      rows.push({ line: numbers[at] - 1, text: '' })
    } else if (!isPosts && wantsPosts) {
      if (rows.length === 2) return null
      throw lineError(numbers[at], 'should be a line of posts and walls')
    } else if (
      !isPosts &&
      !isRooms &&
      !(isPost(lines[at + 1]?.[left]) && numbers[at + 1] === numbers[at] + 1 && text.trim().length < 3)
    )
      break
    rows.push({ line: numbers[at], text })
    last = at
  }
  if (rows.length < 3) return null
  if (rows.length % 2 === 0)
    throw lineError(rows[rows.length - 1].line, 'has no line of posts below it: the maze is cut short')
  return { rows, last }
}

const isTable = (rows: DrawnLine[], { cols }: Frame): boolean =>
  rows.every(({ text }, row) => (row % 2 ? text.split('|').length === cols + 2 : !/\S +\S/.test(text))) &&
  rows.some(({ text }) => /\| *([^\sSEG|]) *\|/.test(text))

const isClosed = (text: string): boolean => (text.trim().match(/ +/g) ?? []).length <= 2

function readOne(rows: DrawnLine[], { left, pitch, cols }: Frame): Reading {
  const blocks = createMaze({ shape: 'square', rows: rows.length, cols: 2 * cols + 1 }, 'blocks')
  const marks = new Map<string, { name: string; count: number; cells: number[]; line: number }>()
  const crossings: number[] = []
  const isBoxes = isBoxDrawing(rows[0].text[left])
  rows.forEach(({ line, text }, row) => {
    const isPosts = row % 2 === 0
    const extra = text.slice(left + cols * pitch + 1)
    if (/^[ -]*[+|]/.test(extra)) throw lineError(line, 'is longer than the top of the maze')
    for (let col = 0; col < blocks.cols; col++) {
      const at = left + (col >> 1) * pitch
      const piece = col % 2 ? text.slice(at + 1, at + pitch).trim() : (text[at] ?? '').trim()
      const cell = row * blocks.cols + col
      if (isPosts && col % 2 === 0) {
        if (
          !isBoxes && piece !== ''
            ? !isPost(piece) && piece !== '-' && piece !== '|'
            : !isBoxes && col === blocks.cols - 1
        ) {
          throw lineError(line, `has no post in column ${at + 1}`)
        }
        blocks.cells[cell] = SOLID
      } else if (piece === '') continue
      else if (isPosts ? /^[-=_─━═]+$/.test(piece) : col % 2 ? /^[#█]{2,}$/.test(piece) : isUpright(piece))
        blocks.cells[cell] = SOLID
      else if (!isPosts && piece.includes('|')) throw lineError(line, `has a wall out of line, near column ${at + 2}`)
      else if (piece === CROSSING_ROOM) crossings.push((row >> 1) * cols + (col >> 1))
      else {
        const name = piece.replace(/[-()[\]]/g, '') || piece
        const mark = marks.get(name) ?? { name, count: 0, cells: [], line }
        mark.count = mark.cells.push(cell)
        marks.set(name, mark)
      }
    }
  })
  linkBlocks(blocks)

  // Numbers in the rooms are distances, as a flood fill leaves them.
  const letters = [...marks.values()].filter(({ name }) => !/^\d+$/.test(name))
  const { start, end } = findMarks(letters)
  blocks.start = start?.cells[0] ?? NO_CELL
  blocks.ends = end?.cells ?? []
  const maze = toRooms(blocks)
  for (const room of crossings)
    if (maze.cells[room] === (NORTH_SOUTH | EAST_WEST) && room !== maze.start) maze.cells[room] = CROSSING_BYTE
  if (pitch === 4 && openingsOf(blocks)?.length === 0 && isContestMaze(maze, rows[0].text[left]))
    useContestEndpoints(maze)

  const words = letters.filter(
    ({ name }) => /\p{L}{2}/u.test(name) && ![start?.name, end?.name].includes(name) && new Set(name).size > 1,
  )
  const doubts = words.slice(0, 1).map(({ name, line }): Doubt => ({
    message: `This may be a table: ${quote(name)} in line ${line} was read as floor.`,
    remedy: null,
  }))
  return { mazes: [maze], doubts }
}

/** By its posts, by its size, or by its start cell, which the rules close on three sides, and its open centre. */
function isContestMaze({ rows, cols, cells }: Maze, post: string): boolean {
  if (post === 'o' || (rows === cols && (rows === 16 || rows === 32))) return true
  const centre = (rows / 2 - 1) * cols + cols / 2 - 1
  return !isOpen(cells[(rows - 1) * cols], EAST) && isOpen(cells[centre], EAST) && isOpen(cells[centre + cols], EAST)
}
