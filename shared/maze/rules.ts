import { CROSSING, CROSSING_BYTE, firstSide, isFloor, isOpen, isWalkable, NO_CELL, OPEN_SIDES, OUTSIDE } from './cell'
import { SLOT_BITS } from './grid'
import { gridOf } from './grid-of'
import type { Maze } from './maze'
import { isSquare, shapeOf } from './shapes/list'

/** The first rule of the model that a maze breaks, in words, or null. */
export const brokenRule = (maze: Maze): string | null => brokenCellRule(maze) ?? brokenEndpointRule(maze)

function brokenCellRule(maze: Maze): string | null {
  const grid = gridOf(maze)
  const { cells } = maze
  const at = (cell: number): string => `at ${grid.positionOf(cell).join(',')}`
  if (maze.style === 'blocks' && !isSquare(maze)) return 'only squares can be blocks'
  if (cells.length !== grid.size || maze.cols !== grid.cols) return 'the cells do not fill the grid'
  if (!maze.mesh && shapeOf(maze).isScattered) return 'organic cells need a mesh'
  if (maze.mesh && maze.style === 'blocks') return 'blocks can have no mesh'

  const { classOf, offsets, back, innerSides } = grid
  const isBlocks = maze.style === 'blocks'
  const mayCross = isSquare(maze) && !isBlocks
  for (let cell = 0; cell < cells.length; cell++) {
    const byte = cells[cell]
    if (byte !== OUTSIDE && grid.rooms?.has(cell) === false) return `the mesh has no room ${at(cell)}`
    if (!isWalkable(byte)) {
      if (byte & OPEN_SIDES) return `a passage leaves the wall ${at(cell)}`
      continue
    }
    if (byte >= CROSSING && !(mayCross && byte === CROSSING_BYTE)) return `no crossing can be ${at(cell)}`
    const inner = innerSides[classOf[cell]]
    if (byte & OPEN_SIDES & ~inner) return `a passage leads off the grid ${at(cell)}`
    for (let rest = isBlocks ? inner : byte & OPEN_SIDES; rest; rest &= rest - 1) {
      const side = firstSide(rest)
      const slot = (classOf[cell] << SLOT_BITS) + side
      const other = cells[cell + offsets[slot]]
      if (isOpen(byte, side) && !isOpen(other, back[slot])) return `a passage is open from one side only ${at(cell)}`
      if (!isOpen(byte, side) && isFloor(other)) return `a thin wall stands between blocks ${at(cell)}`
    }
  }
  return null
}

export function brokenEndpointRule({ cells, start, ends }: Maze): string | null {
  const onFloor = (cell: number): boolean => cell in cells && isFloor(cells[cell])
  if (start !== NO_CELL && !onFloor(start)) return 'the start is not on the floor'
  if (!ends.every(onFloor)) return 'an end is not on the floor'
  if (new Set(ends).size < ends.length) return 'an end is listed twice'
  return null
}
