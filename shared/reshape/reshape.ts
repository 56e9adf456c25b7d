import type { WallStyle } from '../maze/cells'
import { Edit } from '../maze/edit'
import { copyMaze, type Maze } from '../maze/maze'
import { convert } from './convert'
import { layDown, takeAway, type Floating } from './floating'
import { floodFill } from './flood-fill'
import { clear, fill, invert } from './repaint'
import { resize, type Anchor } from './resize'
import { copyRect, type Rect } from './selection'
import { afterTurn, turned, UNTURNED, type Turn } from './turn'

export type Change =
  /** On a circle, `rows` counts rings, and `cols` and `anchor` mean nothing. */
  | { kind: 'resize'; rows: number; cols: number; anchor: Anchor }
  | { kind: 'convert'; style: WallStyle }
  | { kind: 'clear' | 'fill' | 'invert' }
  | { kind: 'flood-fill'; cell: number; erase: boolean }
  /** These are for squares only. */
  | { kind: Turn }
  | { kind: 'copy-rect'; rect: Rect }
  | { kind: 'lay-down' | 'take-away'; floating: Floating }

/** A new maze. Only a resize, a conversion, a copy or a quarter turn of the whole can give another grid. */
export function reshape({ maze, change }: { maze: Maze; change: Change }): Maze {
  switch (change.kind) {
    case 'resize':
      return resize(maze, change.rows, change.cols, change.anchor)
    case 'convert':
      return convert(maze, change.style)
    case 'clear':
      return clear(copyMaze(maze))
    case 'fill':
      return fill(copyMaze(maze))
    case 'invert':
      return invert(copyMaze(maze))
    case 'flood-fill':
      return floodFill(copyMaze(maze), change.cell, change.erase)
    case 'take-away':
      return edited(maze, (edit) => takeAway(edit, change.floating))
    case 'copy-rect':
      return copyRect(maze, change.rect)
    case 'lay-down':
      return edited(maze, (edit) => layDown(edit, change.floating))
    default:
      return turned(maze, afterTurn(UNTURNED, change.kind))
  }
}

function edited(maze: Maze, change: (edit: Edit) => void): Maze {
  const edit = new Edit(copyMaze(maze))
  change(edit)
  return edit.maze
}
