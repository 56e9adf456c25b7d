import { InputError } from '../base/input-error'
import { checkCellCount, checkMazeCount } from '../base/limits'
import { mazeFileSchema, type StoredMaze } from '../document/file-schema'
import { MAZE_FILE_VERSION, migrate } from '../document/migrations'
import { withDetails } from '../maze/details'
import { countCells } from '../maze/grid-of'
import { createMaze, linkBlocks, type Maze } from '../maze/maze'
import { shapeOf } from '../maze/shapes/list'
import { floorCellAt } from './endpoints'
import { cellCharacters } from './maze-file'
import type { Reader } from './reading'
import { quote } from './source'

export const readMazeFile: Reader = ({ text }) => {
  const json = parseJson(text)
  const { version, mazes: listed } = Object(json) as { version?: unknown; mazes?: unknown }
  if (typeof version === 'number' && version > MAZE_FILE_VERSION) {
    throw new InputError(
      `It was saved by a newer Mazewright, in version ${version} of the format. This one reads version ${MAZE_FILE_VERSION}: update it.`,
    )
  }
  if (Array.isArray(listed)) checkMazeCount(listed.length)
  migrate(json)
  const { data, error } = mazeFileSchema.safeParse(json, {
    error: ({ input, code }) =>
      input === undefined
        ? 'That field is missing'
        : code === 'invalid_type'
          ? 'That value is of the wrong kind'
          : undefined,
  })
  if (error)
    throw new InputError(`It is damaged at ${error.issues[0].path.join('.') || 'the top'}. ${error.issues[0].message}.`)
  checkCellCount(data.mazes.reduce((sum, stored) => sum + countCells(stored), 0))
  return { mazes: data.mazes.map(restore), layout: data.layout, doubts: [] }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const at = Number(/position (\d+)/.exec(String(error))?.[1])
    const isCutShort = at >= text.trimEnd().length || String(error).includes('end of JSON')
    if (isCutShort) throw new InputError('It is damaged: it ends too soon.')
    const where = at >= 0 ? `line ${text.slice(0, at).split('\n').length}` : 'it'
    throw new InputError(`It is damaged: ${where} is not valid JSON.`)
  }
}

const NOT_A_CELL = 0xff

function restore(stored: StoredMaze, index: number): Maze {
  const { style, rows, cols, start, ends } = stored
  const damaged = (cause: string): InputError => new InputError(`Maze ${index + 1} is damaged: ${cause}.`)
  const rings = shapeOf(stored).round?.rowLengths(rows)
  let total = 0
  stored.cells.forEach(({ length }, row) => {
    const isWhole = rings ? length === rings[row] : length > 0 && length % cols === 0
    if (!isWhole) throw damaged(`row ${row + 1} has ${length} cells, not ${rings ? (rings[row] ?? 0) : cols}`)
    total += length
  })
  if (total !== countCells(stored)) throw damaged(`its cells do not make ${rows} rows`)

  const maze = createMaze(stored, style)
  const { cells } = maze
  const characters = cellCharacters(style)
  const bytes = Uint8Array.from({ length: 128 }, (_, code) => (code ? characters.indexOf(code) : NOT_A_CELL))
  for (let row = 0, cell = 0; row < stored.cells.length; row++) {
    const line = stored.cells[row]
    for (let at = 0; at < line.length; at++) {
      const code = line.charCodeAt(at)
      const byte = code < 128 ? bytes[code] : NOT_A_CELL
      if (byte === NOT_A_CELL) throw damaged(`${quote(line[at])} in row ${row + 1} is not a cell`)
      cells[cell++] = byte
    }
  }
  if (style === 'blocks') linkBlocks(maze)
  if (start) maze.start = floorCellAt(maze, start, 'start')
  maze.ends = ends.map((end) => floorCellAt(maze, end, 'end'))
  return withDetails(maze, stored)
}
