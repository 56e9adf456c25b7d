import { firstSide, isOpen, OPEN_SIDES } from '../maze/cell'
import { SLOT_BITS } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { linkBlocks, type Maze } from '../maze/maze'

/** After cells were written in bulk: a thin wall stands wherever either side has one, and blocks open to their neighbours. */
export function mendPassages(maze: Maze): void {
  if (maze.style === 'blocks') return linkBlocks(maze)
  const { cells } = maze
  const { classOf, offsets, back } = gridOf(maze)
  for (let cell = 0; cell < cells.length; cell++) {
    for (let rest = cells[cell] & OPEN_SIDES; rest; rest &= rest - 1) {
      const slot = (classOf[cell] << SLOT_BITS) + firstSide(rest)
      // Dropping the kind too makes plain floor of a crossing that loses a side.
      if (offsets[slot] === 0 || !isOpen(cells[cell + offsets[slot]], back[slot]))
        cells[cell] &= OPEN_SIDES & ~(rest & -rest)
    }
  }
}
