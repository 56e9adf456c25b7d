import { toBlocks, toWalls } from '../maze/blocks'
import { Edit } from '../maze/edit'
import { copyMaze, type Maze, type WallStyle } from '../maze/maze'
import { floodFill } from './flood-fill'
import { clear, fill, invert } from './repaint'
import { resize, type Anchor } from './resize'
import { clearRect, copyRect, layPart, type Part, type Rect } from './selection'
import { turnMaze, type Turn } from './turn'

export type Change =
  /** On a circle, `rows` counts rings, and `cols` and `anchor` mean nothing. */
  | { kind: 'resize'; rows: number; cols: number; anchor: Anchor }
  | { kind: 'convert'; style: WallStyle }
  | { kind: 'clear' | 'fill' | 'invert' }
  | { kind: 'flood-fill'; cell: number; erase: boolean }
  /** Squares only: the whole maze, or a rectangle of it. */
  | { kind: Turn; rect?: Rect }
  | { kind: 'clear-rect' | 'copy-rect'; rect: Rect }
  | { kind: 'lay'; part: Part; row: number; col: number }

/** A new maze. Only a resize, a conversion, a copy or a quarter turn of the whole can give another grid. */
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
    case 'clear-rect':
      return edited(maze, (edit) => clearRect(edit, change.rect))
    case 'copy-rect':
      return copyRect(maze, change.rect)
    case 'lay':
      return edited(maze, (edit) => layPart(edit, change.part, change.row, change.col))
    default:
      return turnMaze(maze, change.kind, change.rect)
  }
}

function edited(maze: Maze, change: (edit: Edit) => void): Maze {
  const edit = new Edit(copyMaze(maze))
  change(edit)
  return edit.maze
}
