import { InputError } from '../base/input-error'
import { EAST, firstSide, isFloor, KIND, NO_CELL, NORTH, SOLID, SOUTH, WEST } from './cell'
import type { Cells, WallStyle } from './cells'
import type { Details } from './details'
import { innerSidesOf, neighbour, passageRow, type Grid } from './grid'
import { gridOf } from './grid-of'
import type { Mesh } from './mesh'
import { type GridSize, isSquare } from './shapes/list'

/** Plain data. `rules.ts` says what must hold. */
export type Maze = Cells & Details

/** Every cell is floor with no open side, and there is no start or end. Blocks then need `linkBlocks`. */
export function createMaze(size: GridSize, style: WallStyle = 'walls'): Maze {
  if (style === 'blocks' && !isSquare(size)) throw new InputError('Only square mazes can be made of blocks.')
  const { rows, cols, size: count } = gridOf(size)
  return { shape: size.shape, rows, cols, style, cells: new Uint8Array(count), start: NO_CELL, ends: [], title: '' }
}

/** What New gives: open floor inside a border, with the start and end in opposite corners. */
export function blankMaze(size: GridSize, style: WallStyle): Maze {
  const maze = createMaze(size, style)
  const { cells, rows, cols } = maze
  const border = style === 'blocks' ? 1 : 0
  if (border) {
    cells.fill(SOLID)
    for (let row = 1; row < rows - 1; row++) cells.fill(0, row * cols + 1, (row + 1) * cols - 1)
  }
  maze.start = cells.findIndex(isFloor)
  maze.ends = [cells.findLastIndex(isFloor)]
  if (maze.start === maze.ends[0]) {
    throw new InputError(`There is no room for a start and an end: ${border ? '3 × 4 blocks' : '1 × 2'} is the least.`)
  }
  openAllWalls(maze)
  return maze
}

export const copyMaze = (maze: Maze): Maze => ({ ...maze, cells: maze.cells.slice(), ends: [...maze.ends] })

export const hasStartAndEnd = (maze: Maze): boolean => maze.start !== NO_CELL && maze.ends.length > 0

export const sameGrid = (a: Maze, b: Maze): boolean =>
  a.shape === b.shape && a.rows === b.rows && a.cols === b.cols && a.style === b.style && sameMesh(a.mesh, b.mesh)

/** One that has been to another process and back is a copy. */
const sameMesh = (a?: Mesh, b?: Mesh): boolean => a === b || String(a?.middles) === String(b?.middles)

/** Opens the wall on a side that has a neighbour, and returns that neighbour. Checks nothing: it is for hot loops. */
export function carve(
  cells: Uint8Array,
  { classOf, commonRow, offsets, back }: Grid,
  cell: number,
  side: number,
): number {
  const slot = passageRow(commonRow, classOf, cell) + side
  const next = cell + offsets[slot]
  cells[cell] |= 1 << side
  cells[next] |= 1 << back[slot]
  return next
}

/** The reverse of `carve`. */
export function seal(
  cells: Uint8Array,
  { classOf, commonRow, offsets, back }: Grid,
  cell: number,
  side: number,
): number {
  const slot = passageRow(commonRow, classOf, cell) + side
  const next = cell + offsets[slot]
  cells[cell] &= ~(1 << side)
  cells[next] &= ~(1 << back[slot])
  return next
}

/** Opens every floor cell to all floor beside it. */
export function openAllWalls(maze: Maze): void {
  if (isSquare(maze) && !maze.mesh) return linkBlocks(maze)
  const grid = gridOf(maze)
  const { cells } = maze
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isFloor(cells[cell])) continue
    for (let rest = innerSidesOf(grid, cell); rest; rest &= rest - 1) {
      if (isFloor(cells[neighbour(grid, cell, firstSide(rest))])) cells[cell] |= rest & -rest
    }
  }
}

/** Derives the open sides of a square maze from its cells' kinds. Call it after writing blocks in bulk. */
export function linkBlocks({ cells, rows, cols }: Maze): void {
  for (let row = 0; row < rows; row++) linkRow(cells, row * cols, cols, row > 0 ? 1 : 0, row < rows - 1 ? 1 : 0)
}

/** No branch on a cell's kind: in a maze that is a coin toss, and four million of them are slow. */
function linkRow(cells: Uint8Array, first: number, cols: number, hasAbove: number, hasBelow: number): void {
  const [up, down, last] = [hasAbove * cols, hasBelow * cols, first + cols - 1]
  for (let cell = first, west = 0, here = floorBit(cells[first]); cell <= last; cell++) {
    const north = floorBit(cells[cell - up]) & hasAbove
    const south = floorBit(cells[cell + down]) & hasBelow
    const east = cell < last ? floorBit(cells[cell + 1]) : 0
    const open = (north << NORTH) | (east << EAST) | (south << SOUTH) | (west << WEST)
    cells[cell] = (cells[cell] & KIND) | (open & -here)
    west = here
    here = east
  }
}

const floorBit = (byte: number): number => (byte - SOLID) >>> 31
