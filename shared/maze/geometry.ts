/** Maze units: a corridor is about 1 wide on every shape, the origin is at the top left, and y runs down. */
export interface Point {
  x: number
  y: number
}

export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

/** One side of a cell, running clockwise around it. */
export interface Edge {
  from: Point
  to: Point
  /** Set where the side curves around the middle of the maze. Angles are radians, clockwise from the x axis. */
  arc?: { radius: number; fromAngle: number; toAngle: number }
}

/** Where a grid's cells lie. */
export interface Geometry {
  width: number
  height: number
  centreX(cell: number): number
  centreY(cell: number): number
  edge(cell: number, side: number): Edge
  /** NO_CELL off the grid. */
  cellAt(x: number, y: number): number
  /** Visits every cell that touches the box, and perhaps a few more, in rising order. */
  forEachCellIn(box: Box, visit: (cell: number) => void): void
}

export const centreOf = (geometry: Geometry, cell: number): Point => ({
  x: geometry.centreX(cell),
  y: geometry.centreY(cell),
})

export const wholeBox = ({ width, height }: Geometry): Box => ({ left: 0, top: 0, right: width, bottom: height })

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
})

/** How far along a segment, from 0 to 1, it comes nearest to a point. */
export function shareNearest(from: Point, to: Point, { x, y }: Point): number {
  const dx = to.x - from.x
  const dy = to.y - from.y
  return Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)))
}

export const growBox = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
})

export const boxBetween = (a: Point, b: Point): Box => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
})

export function edgeMiddle(geometry: Geometry, { from, to, arc }: Edge): Point {
  if (!arc) return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }
  const angle = (arc.fromAngle + arc.toAngle) / 2
  return { x: geometry.width / 2 + arc.radius * Math.cos(angle), y: geometry.height / 2 + arc.radius * Math.sin(angle) }
}
