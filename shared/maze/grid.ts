import { NO_CELL } from './cell'
import type { Geometry } from './geometry'
import type { Border, Gate } from './mesh'

/** Row and column from 0; on a circle, ring and index. */
export type Position = [row: number, col: number]

/** A class has `1 << SLOT_BITS` slots in each table, one a side. */
export const SLOT_BITS = 3

/**
 * Who neighbours whom. Cells whose neighbours lie at the same index offsets share a class, so one loop serves every shape:
 *
 *     const slot = (classOf[cell] << SLOT_BITS) + side
 *     const next = cell + offsets[slot] // and back[slot] is the side of `next` that faces `cell`
 */
export interface Neighbours {
  size: number
  classOf: Uint16Array
  /** 0 where there is no neighbour. */
  offsets: Int32Array
  back: Uint8Array
  /** The first slot of a class that is right for every side that has a neighbour, as on squares. Else -1. */
  commonRow: number
}

/** What a mesh knows of its rooms. */
export interface Rooms {
  /** False for a cell that the figure leaves no room in. */
  has(cell: number): boolean
  bordersOf(cell: number): Border[]
  /** Closed rings: the room's own, and any round an island in it. */
  outlineOf(cell: number): number[][]
  gateAt(cell: number, side: number): Gate | undefined
}

export interface Grid extends Neighbours {
  rows: number
  cols: number
  /** By class: the sides that the cell has, those on the grid's rim included. */
  sides: Uint8Array
  /** By class: the sides that have a neighbour. */
  innerSides: Uint8Array
  /** Every side number, in the order up, down, left, right as nearly as the shape allows. */
  searchOrder: readonly number[]
  geometry: Geometry
  /** Only with a mesh. A cell's sides are then its doors alone, and do not make up its outline. */
  rooms?: Rooms
  positionOf(cell: number): Position
  /** NO_CELL off the grid. */
  cellOf(row: number, col: number): number
  /** A lower bound on the steps between two cells, which changes by at most 1 with each step. */
  leastSteps(from: number, to: number): number
}

export function neighbour({ classOf, offsets }: Neighbours, cell: number, side: number): number {
  const offset = offsets[(classOf[cell] << SLOT_BITS) + side]
  return offset === 0 ? NO_CELL : cell + offset
}

/** A cell's first slot, for sides that are known to have a neighbour. Not having to fetch its class makes a search a quarter faster. */
export const passageRow = (commonRow: number, classOf: Uint16Array, cell: number): number =>
  commonRow >= 0 ? commonRow : classOf[cell] << SLOT_BITS

/** The side of the neighbour that faces this cell. */
export const backSide = ({ classOf, back }: Neighbours, cell: number, side: number): number =>
  back[(classOf[cell] << SLOT_BITS) + side]

/** The side of `cell` that faces `other`, or -1 where they do not touch. */
export function sideToward({ classOf, offsets }: Neighbours, cell: number, other: number): number {
  const row = classOf[cell] << SLOT_BITS
  for (let side = 0; side < 1 << SLOT_BITS && other !== cell; side++) {
    if (cell + offsets[row + side] === other) return side
  }
  return -1
}

/** False for a cell that a figure leaves out, or that lies under its ink in a gate. */
export const hasFloorSpace = ({ rooms }: Grid, cell: number): boolean => !rooms || rooms.bordersOf(cell).length > 0

export const sidesOf = (grid: Grid, cell: number): number => grid.sides[grid.classOf[cell]]
export const innerSidesOf = (grid: Grid, cell: number): number => grid.innerSides[grid.classOf[cell]]
