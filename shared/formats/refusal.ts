import { latticeOf } from '../maze/blocks'
import { hasCrossings } from '../maze/graph'
import type { Maze } from '../maze/maze'
import { isSquare, shapeOf } from '../maze/shapes/list'
import { FORMATS, type FormatName } from './formats'

/** Why a format cannot hold these mazes, or null if it can. */
export function refusalOf(format: FormatName, mazes: Maze[]): string | null {
  const { label, holds = 'anything', holdsSeveral } = FORMATS[format]
  const subject = `The format “${label}”`
  if (holds === 'anything') return null
  if (mazes.length > 1 && !holdsSeveral) return `${subject} holds one maze, not ${mazes.length}.`
  if (holds === 'squares' && mazes.some(({ style }) => style !== mazes[0].style)) {
    return `${subject} cannot hold thin walls and blocks in one file.`
  }
  for (const maze of mazes) {
    if (!isSquare(maze)) return `${subject} holds square cells only, not ${shapeOf(maze).noun}.`
    if (holds !== 'squares' && hasCrossings(maze)) return `${subject} cannot hold corridors that pass over and under.`
    if (maze.style === 'walls') continue
    if (holds === 'walls' && !latticeOf(maze)) {
      return `${subject} holds thin walls, and these blocks do not alternate as walls and corridors.`
    }
    if (mazes.length > 1 && maze.rows === 1) return `${subject} cannot hold a maze of one row among others.`
  }
  return null
}
