import { EAST, NO_CELL, NORTH, OUTSIDE, SOUTH, WEST } from '../maze/cell'
import { Edit } from '../maze/edit'
import { neighbour } from '../maze/grid'
import type { Maze } from '../maze/maze'

/** In blocks made from rooms, moves a start or end that is on the rim into the border beside it, and opens that. */
export function openBorder(blocks: Maze): void {
  const edit = new Edit(blocks)
  const opening = (room: number, sides: number[]): number => {
    for (const side of sides) {
      const border = neighbour(edit.grid, room, side)
      const beyond = neighbour(edit.grid, border, side)
      if (beyond === NO_CELL || blocks.cells[beyond] === OUTSIDE) return border
    }
    return room
  }
  edit.placeStart(opening(blocks.start, [NORTH, WEST, EAST, SOUTH]))
  edit.placeEnds([opening(blocks.ends[0], [SOUTH, EAST, WEST, NORTH])])
}
