import { utf8fromStringLoose } from '@exodus/bytes/utf8.js'
import type { MazeDocument } from '../document/document'
import { MAZE_FILE_VERSION } from '../document/migrations'
import { CROSSING_BYTE, NO_CELL, OUTSIDE, SOLID } from '../maze/cell'
import type { WallStyle } from '../maze/cells'
import { detailsOf } from '../maze/details'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import { shapeOf } from '../maze/shapes/list'
import type { Writer } from './writing'

/** A room is the digit, in base 64, of its open sides. For squares that is hexadecimal. */
const ROOM_DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_'

/** The character of each cell byte, or 0. */
export function cellCharacters(style: WallStyle): Uint8Array {
  const characters = new Uint8Array(256)
  characters.set(utf8fromStringLoose(style === 'walls' ? ROOM_DIGITS : '.'.repeat(ROOM_DIGITS.length)))
  characters[SOLID] = '#'.charCodeAt(0)
  characters[OUTSIDE] = ' '.charCodeAt(0)
  if (style === 'walls') characters[CROSSING_BYTE] = '+'.charCodeAt(0)
  return characters
}

/** Past this, the quotes round very short rows could outgrow the limit on files, so such rows share a line. */
const MOST_SINGLE_ROWS = 1_000_000
const SHARED_LINE_CELLS = 120
const LINE_OPENING = utf8fromStringLoose('\n    "')
const [QUOTE, COMMA] = utf8fromStringLoose('",')
const CELLS_TO_A_PART = 1 << 21

/**
 * A document as a .maze file, a part at a time. It loads no schema and no part takes long, so a host can write the recovery
 * copy itself. The mazes must not change meanwhile.
 */
export function* mazeFileParts({ mazes, layout }: MazeDocument): Generator<Uint8Array> {
  const sharesLines = mazes.reduce((sum, maze) => sum + maze.rows, 0) > MOST_SINGLE_ROWS
  let text = `{"format": "mazewright", "version": ${MAZE_FILE_VERSION},\n"layout": ${JSON.stringify(layout)},\n"mazes": [`
  for (const [index, maze] of mazes.entries()) {
    yield utf8fromStringLoose(`${text}${index ? ',' : ''}\n  {${describe(maze)},\n  "cells": [`)
    yield* cellParts(maze, sharesLines)
    text = '\n  ]}'
  }
  yield utf8fromStringLoose(`${text}\n]}\n`)
}

export function encodeMazeFile(document: MazeDocument): Uint8Array {
  const parts = [...mazeFileParts(document)]
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0))
  let at = 0
  for (const part of parts) {
    bytes.set(part, at)
    at += part.length
  }
  return bytes
}

export const writeMazeFile: Writer = (document) => [{ bytes: encodeMazeFile(document) }]

function describe(maze: Maze): string {
  const { shape, style, rows, cols } = maze
  const { title, ...details } = detailsOf(maze)
  const { positionOf } = gridOf(maze)
  const start = maze.start === NO_CELL ? null : positionOf(maze.start)
  const lines = [
    { title, shape, style, rows, cols },
    { start, ends: maze.ends.map((end) => positionOf(end)) },
    ...Object.entries(details).map(([name, value]) => ({ [name]: value })),
  ]
  return lines.map((fields) => JSON.stringify(fields).slice(1, -1)).join(',\n  ')
}

function* cellParts({ shape, style, rows, cols, cells }: Maze, sharesLines: boolean): Generator<Uint8Array> {
  const characters = cellCharacters(style)
  const rings = shapeOf({ shape }).round?.rowLengths(rows)
  const lineCells = sharesLines ? cols * Math.ceil(SHARED_LINE_CELLS / cols) : cols
  for (let line = 0, cell = 0; cell < cells.length;) {
    const first = cell
    const lineEnds: number[] = []
    while (cell < cells.length && cell - first < CELLS_TO_A_PART) {
      cell = Math.min(cells.length, cell + (rings ? rings[line++] : lineCells))
      lineEnds.push(cell - first)
    }
    const bytes = encodeLines(cells.subarray(first, cell), lineEnds, characters)
    yield cell < cells.length ? bytes : bytes.subarray(0, -1)
  }
}

/** Each in quotes, with a comma after it. */
function encodeLines(cells: Uint8Array, lineEnds: number[], characters: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(cells.length + lineEnds.length * (LINE_OPENING.length + 2))
  for (let line = 0, cell = 0, at = 0; line < lineEnds.length; line++) {
    bytes.set(LINE_OPENING, at)
    at += LINE_OPENING.length
    for (const end = lineEnds[line]; cell < end;) bytes[at++] = characters[cells[cell++]]
    bytes[at++] = QUOTE
    bytes[at++] = COMMA
  }
  return bytes
}
