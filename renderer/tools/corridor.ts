import { Shovel } from '@lucide/vue'
import { blockOfRoom } from '@shared/maze/blocks'
import { FLOOR, NO_CELL, SOLID } from '@shared/maze/cell'
import type { Point } from '@shared/maze/geometry'
import { sideToward } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { followCells } from './along'
import { wallBrush } from './brushes'
import { freehand } from './strokes'
import type { Brush, Tool } from './tool'

const carveRooms: Brush = (edit, start) =>
  followCells(edit.grid, start, (cell, previous) => {
    if (edit.maze.cells[cell] === SOLID) edit.setKind(cell, FLOOR)
    if (previous !== NO_CELL) edit.setWall(previous, sideToward(edit.grid, previous, cell), false)
  })

/** On blocks it goes from room to room, at odd rows and columns, and so leaves a wall between corridors. */
const carveBlocks: Brush = (edit, start) => {
  const { maze } = edit
  // Not `borderedLattice`: on a side of even length, its last room lies in the border.
  const lattice = { firstRow: 1, firstCol: 1, rows: (maze.rows - 1) >> 1, cols: (maze.cols - 1) >> 1 }
  if (lattice.rows * lattice.cols === 0) return wallBrush(true)(edit, start)
  const rooms = gridOf({ shape: 'square', ...lattice })
  const inRooms = ({ x, y }: Point): Point => ({ x: (x - 0.5) / 2, y: (y - 0.5) / 2 })
  const blockOf = (room: number): number => blockOfRoom(maze, lattice, room)
  const carveTo = followCells(rooms, inRooms(start), (room, previous) => {
    const door = previous === NO_CELL ? NO_CELL : (blockOf(room) + blockOf(previous)) / 2
    for (const block of [door, blockOf(room)]) if (maze.cells[block] === SOLID) edit.setKind(block, FLOOR)
  })
  return (to) => carveTo(inRooms(to))
}

export const corridor: Tool = {
  label: 'Corridor',
  key: 'C',
  icon: Shovel,
  hint: 'Drag to carve a corridor through the walls.',
  hover: 'cell',
  begin: (edit, at) =>
    freehand(edit, at.isReversed ? wallBrush(true) : edit.maze.style === 'blocks' ? carveBlocks : carveRooms, at),
}
