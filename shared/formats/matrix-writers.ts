import type { Maze } from '../maze/maze'
import { drawBlocks } from './draw-text'
import { textFile, type Writer } from './writing'

const DIGITS = '0123'

const tableWriter =
  (separator: string): Writer =>
  ({ mazes }) => [textFile(mazes.map((maze) => `${drawBlocks(maze, DIGITS, separator).join('\n')}\n`).join('\n'))]

export const writeMatrix = tableWriter(' ')
export const writeCsv = tableWriter(',')

/** A list of rows, or for several mazes a list of those. */
function nestedLists(mazes: Maze[], separator: string, indent: string): string {
  const list = (items: string[], margin: string): string =>
    `[\n${items.map((item) => margin + indent + item).join(',\n')}\n${margin}]`
  const listOf = (maze: Maze, margin: string): string =>
    list(
      drawBlocks(maze, DIGITS, separator).map((row) => `[${row}]`),
      margin,
    )
  return mazes.length === 1
    ? listOf(mazes[0], '')
    : list(
        mazes.map((maze) => listOf(maze, indent)),
        '',
      )
}

export const writeJson: Writer = ({ mazes }) => [textFile(`${nestedLists(mazes, ',', '  ')}\n`)]

export const writePython: Writer = ({ mazes }) => [
  textFile(
    `# 0 path, 1 wall, 2 start, 3 end\n${mazes.length === 1 ? 'maze' : 'mazes'} = ${nestedLists(mazes, ', ', '    ')}\n`,
  ),
]
