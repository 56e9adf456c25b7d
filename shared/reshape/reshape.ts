import { toBlocks, toWalls } from '../maze/blocks'
import { copyMaze, type Maze, type WallStyle } from '../maze/maze'
import { floodFill } from './flood-fill'
import { clear, fill, invert } from './repaint'
import { resize, type Anchor } from './resize'
import type { Rect } from './selection'
import { turnMaze, type Turn } from './turn'

export type Change =
  /** On a circle, `rows` counts rings, and `cols` and `anchor` mean nothing. */
  | { kind: 'resize'; rows: number; cols: number; anchor: Anchor }
  | { kind: 'convert'; style: WallStyle }
  | { kind: 'clear' | 'fill' | 'invert' }
  | { kind: 'flood-fill'; cell: number; erase: boolean }
  /** Squares only: the whole maze, or a rectangle of it. */
  | { kind: Turn; rect?: Rect }

/** A new maze. Only a resize, a conversion or a quarter turn of the whole can give another grid. */
export function reshape({ maze, change }: { maze: Maze; change: Change }): Maze {
  switch (change.kind) {
    case 'resize':
      return resize(maze, change.rows, change.cols, change.anchor)
    case 'convert':
      return change.style === 'blocks' ? toBlocks(maze) : toWalls(maze)
    case 'clear':
      return clear(copyMaze(maze))
    case 'fill':
      return fill(copyMaze(maze))
    case 'invert':
      return invert(copyMaze(maze))
    case 'flood-fill':
      return floodFill(copyMaze(maze), change.cell, change.erase)
    default:
      return turnMaze(maze, change.kind, change.rect)
  }
}
