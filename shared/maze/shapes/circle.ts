import { formatCount } from '../../base/counts'
import { InputError } from '../../base/input-error'
import { LIMITS } from '../../base/limits'
import { NO_CELL } from '../cell'
import type { Edge, Geometry, Point } from '../geometry'
import { neighbour, type Grid } from '../grid'
import { ClassTable, type Side } from './class-table'
import type { ShapeKind } from './kind'

/*
 *      0   1       Ring n lies between radius n and n + 1, and its cells count clockwise from the top.
 *    4 \‾‾‾/ 2     Side 1 exists only where the next ring has twice the cells.
 *       \_/        The middle cell has six outward sides.
 *        3
 */
export const OUTWARD = 0
const CLOCKWISE = 2
export const INWARD = 3
export const ANTICLOCKWISE = 4

const TURN = 2 * Math.PI
const TOP = -TURN / 4

/** The cells in each ring. A ring doubles when its cells would be one and a half wide. */
export function ringSizes(rings: number): number[] {
  const sizes = [1, 6].slice(0, rings)
  for (let ring = 2; ring < rings; ring++) sizes.push(sizes[ring - 1] * ((TURN * ring) / sizes[ring - 1] < 1.5 ? 1 : 2))
  return sizes
}

interface Rings {
  sizes: number[]
  firstCells: number[]
  ringOf(cell: number): number
  /** How many cells of the next ring touch one of this ring. */
  fanOut(ring: number): number
}

function layOutRings(count: number): Rings {
  const sizes = ringSizes(count)
  const firstCells = [0]
  for (const size of sizes) firstCells.push(firstCells[firstCells.length - 1] + size)
  return {
    sizes,
    firstCells,
    fanOut: (ring) => (ring + 1 < count ? sizes[ring + 1] / sizes[ring] : 1),
    ringOf(cell) {
      let low = 0
      for (let high = count - 1; low < high;) {
        const middle = (low + high + 1) >> 1
        if (firstCells[middle] <= cell) low = middle
        else high = middle - 1
      }
      return low
    },
  }
}

function sidesAt({ sizes, firstCells, fanOut }: Rings, ring: number, index: number): Side[] {
  const cell = firstCells[ring] + index
  const sides: Side[] = []
  for (let side = 0; side < fanOut(ring); side++) {
    const offset = ring + 1 < sizes.length ? firstCells[ring + 1] + index * fanOut(ring) + side - cell : 0
    sides.push({ side: OUTWARD + side, offset, back: INWARD })
  }
  if (ring === 0) return sides
  const last = sizes[ring] - 1
  const fanIn = fanOut(ring - 1)
  return [
    ...sides,
    { side: CLOCKWISE, offset: index === last ? -last : 1, back: ANTICLOCKWISE },
    { side: INWARD, offset: firstCells[ring - 1] + Math.floor(index / fanIn) - cell, back: OUTWARD + (index % fanIn) },
    { side: ANTICLOCKWISE, offset: index === 0 ? last : -1, back: CLOCKWISE },
  ]
}

function circleGeometry({ sizes, firstCells, ringOf, fanOut }: Rings): Geometry {
  const middle = sizes.length
  const angleAt = (ring: number, index: number): number => TOP + (TURN * index) / sizes[ring]
  const pointAt = (radius: number, angle: number): Point => ({
    x: middle + radius * Math.cos(angle),
    y: middle + radius * Math.sin(angle),
  })
  const arc = (radius: number, fromAngle: number, toAngle: number): Edge => ({
    from: pointAt(radius, fromAngle),
    to: pointAt(radius, toAngle),
    arc: { radius, fromAngle, toAngle },
  })
  const centre = (cell: number, project: (angle: number) => number): number => {
    const ring = ringOf(cell)
    return ring === 0 ? middle : middle + (ring + 0.5) * project(angleAt(ring, cell - firstCells[ring] + 0.5))
  }
  /** The share of a turn from the top, from 0 up to 1. */
  const turnTo = (x: number, y: number): number => ((Math.atan2(y - middle, x - middle) - TOP) / TURN + 1) % 1

  return {
    width: 2 * middle,
    height: 2 * middle,
    centreX: (cell) => centre(cell, Math.cos),
    centreY: (cell) => centre(cell, Math.sin),
    edge(cell, side) {
      const ring = ringOf(cell)
      const index = cell - firstCells[ring]
      const fan = fanOut(ring)
      if (side < fan) return arc(ring + 1, angleAt(ring, index + side / fan), angleAt(ring, index + (side + 1) / fan))
      const before = angleAt(ring, index)
      const after = angleAt(ring, index + 1)
      if (side === INWARD) return arc(ring, after, before)
      return side === CLOCKWISE
        ? { from: pointAt(ring + 1, after), to: pointAt(ring, after) }
        : { from: pointAt(ring, before), to: pointAt(ring + 1, before) }
    },
    cellAt(x, y) {
      const ring = Math.floor(Math.sqrt((x - middle) ** 2 + (y - middle) ** 2))
      return ring < middle ? firstCells[ring] + Math.floor(turnTo(x, y) * sizes[ring]) : NO_CELL
    },
    forEachCellIn({ left, top, right, bottom }, visit) {
      const nearest = Math.hypot(Math.max(left - middle, 0, middle - right), Math.max(top - middle, 0, middle - bottom))
      const farthest = Math.hypot(Math.max(middle - left, right - middle), Math.max(middle - top, bottom - middle))
      // Seen from outside, a box spans less than half a turn around the direction of its own centre.
      const toward = turnTo((left + right) / 2, (top + bottom) / 2)
      const corners = [turnTo(left, top), turnTo(right, top), turnTo(right, bottom), turnTo(left, bottom)]
      const turns = nearest === 0 ? [0, 1] : corners.map((turn) => turn - Math.round(turn - toward))
      for (let ring = Math.floor(nearest); ring <= Math.min(farthest, middle - 1); ring++) {
        const size = sizes[ring]
        const first = Math.floor(Math.min(...turns) * size)
        const count = Math.min(size, Math.floor(Math.max(...turns) * size) - first + 1)
        const from = (first + size) % size
        for (let index = 0; index < from + count - size; index++) visit(firstCells[ring] + index)
        for (let index = from; index < Math.min(size, from + count); index++) visit(firstCells[ring] + index)
      }
    },
  }
}

function circleGrid(count: number): Grid {
  const rings = layOutRings(count)
  const { sizes, firstCells, ringOf, fanOut } = rings
  const table = new ClassTable()
  const classOf = new Uint16Array(firstCells[count])
  sizes.forEach((size, ring) => {
    const classify = (index: number): number =>
      (classOf[firstCells[ring] + index] = table.classFor(sidesAt(rings, ring, index)))
    if (ring === 0 || fanOut(ring - 1) > 1 || fanOut(ring) > 1) {
      for (let index = 0; index < size; index++) classify(index)
    } else {
      classOf.fill(classify(1), firstCells[ring], firstCells[ring + 1])
      classify(0)
      classify(size - 1)
    }
  })
  return {
    rows: count,
    cols: sizes[count - 1],
    size: classOf.length,
    classOf,
    ...table.finish(),
    searchOrder: [0, 1, INWARD, ANTICLOCKWISE, CLOCKWISE, 5],
    geometry: circleGeometry(rings),
    positionOf: (cell) => [ringOf(cell), cell - firstCells[ringOf(cell)]],
    cellOf: (ring, index) =>
      ring >= 0 && ring < count && index >= 0 && index < sizes[ring] ? firstCells[ring] + index : NO_CELL,
    leastSteps: (from, to) => Math.abs(ringOf(from) - ringOf(to)),
  }
}

const SIDE_NAMES = ['outward', 'second outward', 'clockwise', 'inward', 'anticlockwise']
const LEAST_RINGS = 2

export const circle: ShapeKind = {
  label: 'Circle',
  noun: 'a circle',
  icon: 'M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0',
  round: { rowNoun: 'ring', leastRows: LEAST_RINGS, mostRows: LIMITS.rings, rowLengths: ringSizes },
  countCells({ rows }) {
    if (!Number.isInteger(rows) || rows < LEAST_RINGS || rows > LIMITS.rings) {
      throw new InputError(`A circle has from ${LEAST_RINGS} to ${formatCount(LIMITS.rings)} rings, not ${rows}.`)
    }
    return ringSizes(rows).reduce((sum, size) => sum + size)
  },
  buildGrid: ({ rows }) => circleGrid(rows),
  sizeOfBox: (width, height) => ({ rows: Math.max(LEAST_RINGS, Math.floor(Math.min(width, height) / 2)), cols: 1 }),
  axes: ['Ring', 'cell'],
  sideName: (cell, side) => (cell === 0 ? `side ${side + 1}` : SIDE_NAMES[side]),
  cellToward: (grid, cell, [down, right]) =>
    neighbour(grid, cell, down < 0 ? OUTWARD : down > 0 ? INWARD : right > 0 ? CLOCKWISE : ANTICLOCKWISE),
  usualSides: 4,
  lineAngle: Math.PI / 6,
  doorWidth: 0.75,
  cellArea: 1,
  floorWidth: (cell) => (cell === 0 ? 2 : 1),
  hasCorners: true,
  // The square end of a slanting wall.
  wallReach: Math.SQRT1_2,
}
