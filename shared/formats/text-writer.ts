import { rimOf } from '../maze/border-gaps'
import { isFloor } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { drawBlocks, drawThinWalls } from './draw-text'
import { textFile, type Writer } from './writing'

/** Spaces look best as floor, but only a border keeps them from being trimmed away. */
export const drawText = (maze: Maze, isBordered = isWalledIn(maze)): string[] =>
  maze.style === 'walls' ? drawThinWalls(maze, '+SE') : drawBlocks(maze, isBordered ? ' #SE' : '.#SE')

export const writeText: Writer = ({ mazes }) => {
  const areBordered = mazes.every(isWalledIn)
  const areSpaced = mazes.some(looksWide)
  const draw = (maze: Maze): string[] => (areSpaced ? drawBlocks(maze, '.#SE', ' ') : drawText(maze, areBordered))
  return [textFile(mazes.map((maze) => `${draw(maze).join('\n')}\n`).join('\n'))]
}

/** Columns that come in twos or threes would be read back as cells of several characters. */
const looksWide = ({ style, cells, cols }: Maze): boolean =>
  style === 'blocks' &&
  cols > 2 &&
  [2, 3].some((width) =>
    cells.every((byte, cell) => isFloor(byte) === isFloor(cells[cell - ((cell % cols) % width)])),
  ) &&
  !cells.every(isFloor)

const isWalledIn = (maze: Maze): boolean =>
  maze.rows > 2 &&
  maze.cols > 2 &&
  rimOf(maze).every((cell) => !isFloor(maze.cells[cell]) || cell === maze.start || maze.ends.includes(cell))
