import type { Point } from '../geometry'
import type { Grid, Position } from '../grid'

/** On a circle, `rows` counts rings, the middle cell included, and `cols` follows from it: the outer ring's cells. */
export interface Size {
  rows: number
  cols: number
}

export type Step = readonly [rows: number, cols: number]

/** A shape that lies in rows and columns, and repeats after two of each. */
export interface Tiling {
  /** By side: the step to the neighbour, or null where this cell has no such side. Opposite sides are half a turn apart. */
  steps(row: number, col: number): readonly (Step | null)[]
  searchOrder: readonly number[]
  rowPitch: number
  colPitch: number
  extent(rows: number, cols: number): { width: number; height: number }
  centreX(row: number, col: number): number
  centreY(row: number, col: number): number
  /** Side n runs from corner n to corner n + 1. */
  corner(row: number, col: number, corner: number): Point
  /** The cell under a point, numbered as if the tiling had no end: `found` gets its row and column. */
  locate(x: number, y: number, found: (row: number, col: number) => number): number
  leastSteps(fromRow: number, fromCol: number, toRow: number, toCol: number): number
  /** The sides that a cell draws, clockwise. Its neighbours draw the others, and so do cells just off the grid. */
  ownSides: number[]
  /** The step, up or to the right, to the cell whose same side goes straight on from this one. */
  straightOn(side: number, row: number, col: number): Step | null
  /** Whether the pattern fits onto itself when it is moved by so much. */
  fitsShifted(down: number, right: number): boolean
}

/** All that the rest of the program may ask about a shape of cell. */
export interface ShapeKind {
  label: string
  /** As in "not hexagons". */
  noun: string
  /** SVG path data, in a box of 24. */
  icon: string
  /** Plain squares can be blocks, weave, be moved and turned in parts, and go into other programs' files. */
  isSquare?: true
  /** Set where the cells lie in rows and columns. */
  tiling?: Tiling
  /** Set where the maze is a disc, and `rows` alone gives its size. */
  round?: { rowNoun: string; leastRows: number; mostRows: number; rowLengths(rows: number): number[] }

  /** Set where the cells lie in no pattern. Such a maze always has a mesh, and its cells count as one row. */
  isScattered?: true

  /** Refuses a size that is impossible or past the limits, and allocates nothing. */
  countCells(size: Size): number
  buildGrid(size: Size): Grid
  /** The largest grid that fits a box, in maze units. */
  sizeOfBox(width: number, height: number): Size

  /** What a cell's row and column are called. */
  axes: [row: string | null, col: string]
  sideName(cell: number, side: number): string
  /** Where an arrow key leads: a step of one row or column. NO_CELL off the grid. */
  cellToward(grid: Grid, cell: number, step: Position): number

  /** How many sides most cells have. */
  usualSides: number
  /** The angle between the directions that straight walls can have. */
  lineAngle: number
  /** These three are in maze units: the narrowest gap between two corners, a cell's area, and the width of its floor. */
  doorWidth: number
  cellArea: number
  floorWidth(cell: number): number
  /** Whether walls can have square ends, which would stick out at a slanting joint. */
  hasCorners: boolean
  /** How far a wall's end can reach beyond the grid, as a share of its width. */
  wallReach: number
}
