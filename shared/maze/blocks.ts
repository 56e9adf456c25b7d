import { InputError } from '../base/input-error'
import {
  EAST,
  EAST_WEST,
  FLOOR,
  isFloor,
  isOpen,
  kindOf,
  NO_CELL,
  NORTH,
  NORTH_SOUTH,
  OUTSIDE,
  SOLID,
  SOUTH,
  WEST,
} from './cell'
import { carryDetails, type Move } from './details'
import { hasCrossings } from './graph'
import { neighbour, type Position } from './grid'
import { gridOf } from './grid-of'
import { createMaze, type Maze } from './maze'
import { isSquare } from './shapes/list'

/*
 *   P d P d P     Blocks lie on a lattice when they read as rooms (R), doors (d) and pillars (P): no pillar is floor,
 *   d R d R d     and every open door touches a floor room. The outer border may be missing.
 *   P d P d P
 */
export interface Lattice {
  /** The first room's block: 1 where there is a border, else 0. */
  firstRow: number
  firstCol: number
  /** In rooms. */
  rows: number
  cols: number
}

export const blockOfRoom = (blocks: Maze, lattice: Lattice, room: number): number =>
  (lattice.firstRow + 2 * Math.floor(room / lattice.cols)) * blocks.cols + lattice.firstCol + 2 * (room % lattice.cols)

export const placeAmongBlocks: Move = ([row, col]) => [2 * row + 1, 2 * col + 1]

/** A doorway lies half way between two rooms. */
export const placeAmongRooms =
  ({ firstRow, firstCol }: Lattice): Move =>
  ([row, col]) => [(row - firstRow) / 2, (col - firstCol) / 2]

/** The room that a block is, or else a floor room beside it. NO_CELL where there is none. */
function roomOfBlock(blocks: Maze, lattice: Lattice, block: number): number {
  const grid = gridOf(blocks)
  const roomAt = ([row, col]: Position): number =>
    (row - lattice.firstRow) & 1 || (col - lattice.firstCol) & 1 ? NO_CELL : (row >> 1) * lattice.cols + (col >> 1)
  const own = roomAt(grid.positionOf(block))
  if (own !== NO_CELL) return own
  for (const side of [NORTH, WEST, SOUTH, EAST]) {
    const next = neighbour(grid, block, side)
    const room = next !== NO_CELL && isFloor(blocks.cells[next]) ? roomAt(grid.positionOf(next)) : NO_CELL
    if (room !== NO_CELL) return room
  }
  return NO_CELL
}

export function latticeOf(blocks: Maze): Lattice | null {
  if (blocks.style !== 'blocks') return null
  for (const firstRow of [1, 0]) {
    for (const firstCol of [1, 0]) {
      const rows = (blocks.rows - firstRow + 1) >> 1
      const cols = (blocks.cols - firstCol + 1) >> 1
      if (rows > 0 && cols > 0 && fitsLattice(blocks, firstRow, firstCol)) return { firstRow, firstCol, rows, cols }
    }
  }
  return null
}

function fitsLattice({ cells, rows, cols }: Maze, firstRow: number, firstCol: number): boolean {
  for (let row = 1 - firstRow; row < rows; row += 2) {
    for (let col = 1 - firstCol; col < cols; col += 2) if (isFloor(cells[row * cols + col])) return false
  }
  // With the pillars solid, a door that touches no floor room has no open side.
  for (let cell = cells.indexOf(FLOOR); cell >= 0; cell = cells.indexOf(FLOOR, cell + 1)) {
    if ((Math.floor(cell / cols) - firstRow) & 1 || ((cell % cols) - firstCol) & 1) return false
  }
  return true
}

/** r × c rooms as (2r + 1) × (2c + 1) blocks, with the start and ends in their rooms. Blocks come back as they are. */
export function toBlocks(maze: Maze): Maze {
  if (maze.style === 'blocks') return maze
  if (!isSquare(maze)) throw new InputError(`A ${maze.shape} maze cannot be made of square blocks.`)
  if (hasCrossings(maze)) throw new InputError('Corridors that pass over and under cannot be made of blocks.')
  const { rows, cols, cells: rooms } = maze
  const blocks = createMaze({ shape: 'square', rows: 2 * rows + 1, cols: 2 * cols + 1 }, 'blocks')
  const { cells, cols: width } = blocks
  const hasOutline = rooms.includes(OUTSIDE)
  cells.fill(hasOutline ? OUTSIDE : SOLID)
  for (let row = 0, room = 0; row < rows; row++) {
    for (let col = 0, block = (2 * row + 1) * width + 1; col < cols; col++, room++, block += 2) {
      const byte = rooms[room]
      if (byte === OUTSIDE) continue
      if (hasOutline) wallIn(cells, block, width)
      cells[block] = byte
      cells[block + 1] = isOpen(byte, EAST) ? EAST_WEST : SOLID
      cells[block + width] = isOpen(byte, SOUTH) ? NORTH_SOUTH : SOLID
    }
  }
  const blockOf = (room: number): number => blockOfRoom(blocks, { firstRow: 1, firstCol: 1, rows, cols }, room)
  return converted(maze, blocks, blockOf, placeAmongBlocks)
}

function wallIn(cells: Uint8Array, block: number, width: number): void {
  for (let middle = block - width; middle <= block + width; middle += width) {
    for (let near = middle - 1; near <= middle + 1; near++) if (cells[near] === OUTSIDE) cells[near] = SOLID
  }
}

/** The rooms of blocks that lie on a lattice. A start or end in a doorway moves into its room. */
export function roomsOf(blocks: Maze, lattice: Lattice): Maze {
  const { firstRow, firstCol, rows, cols } = lattice
  const maze = createMaze({ shape: 'square', rows, cols })
  const { cells, cols: width } = blocks
  const rooms = maze.cells
  for (let row = 0, room = 0; row < rows; row++) {
    for (let col = 0, block = (firstRow + 2 * row) * width + firstCol; col < cols; col++, room++, block += 2) {
      const byte = cells[block]
      rooms[room] |= kindOf(byte)
      // A door leads somewhere only if it is open on its far side too.
      if (isOpen(byte, EAST) && isOpen(cells[block + 1], EAST)) {
        rooms[room] |= 1 << EAST
        rooms[room + 1] |= 1 << WEST
      }
      if (isOpen(byte, SOUTH) && isOpen(cells[block + width], SOUTH)) {
        rooms[room] |= 1 << SOUTH
        rooms[room + cols] |= 1 << NORTH
      }
    }
  }
  return converted(blocks, maze, (block) => roomOfBlock(blocks, lattice, block), placeAmongRooms(lattice))
}

/** Thin walls come back as they are. */
export function toWalls(maze: Maze): Maze {
  if (maze.style === 'walls') return maze
  const lattice = latticeOf(maze)
  if (!lattice) {
    throw new InputError(
      'These blocks cannot become thin walls: walls and corridors must alternate, each one block wide.',
    )
  }
  return roomsOf(maze, lattice)
}

function converted(source: Maze, target: Maze, cellFor: (cell: number) => number, move: Move): Maze {
  const start = source.start === NO_CELL ? NO_CELL : cellFor(source.start)
  return carryDetails(source, { ...target, start, ends: [...new Set(source.ends.map(cellFor))] }, move)
}
