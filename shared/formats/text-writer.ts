import { isFloor } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { drawBlocks, drawThinWalls } from './draw-text'
import { rimOf } from './endpoints'
import { textFile, type Writer } from './writing'

/** Spaces look best as floor, but only a border keeps them from being trimmed away. */
export const drawText = (maze: Maze, isBordered = isWalledIn(maze)): string[] =>
  maze.style === 'walls' ? drawThinWalls(maze, '+SE') : drawBlocks(maze, isBordered ? ' #SE' : '.#SE')

export const writeText: Writer = ({ mazes }) => {
  const areBordered = mazes.every(isWalledIn)
  return [textFile(mazes.map((maze) => `${drawText(maze, areBordered).join('\n')}\n`).join('\n'))]
}

const isWalledIn = (maze: Maze): boolean =>
  maze.rows > 2 &&
  maze.cols > 2 &&
  rimOf(maze).every((cell) => !isFloor(maze.cells[cell]) || cell === maze.start || maze.ends.includes(cell))
