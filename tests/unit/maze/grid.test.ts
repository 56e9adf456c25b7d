import { describe, expect, it } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { Rng } from '@shared/base/rng'
import { isOpen, NO_CELL } from '@shared/maze/cell'
import { distance, edgeMiddle } from '@shared/maze/geometry'
import { backSide, neighbour, passageRow, sidesOf, sideToward } from '@shared/maze/grid'
import { countCells, gridOf } from '@shared/maze/grid-of'
import { PATTERNS } from '../../support/mazes'

const sizes = PATTERNS.flatMap((shape) => [2, 3, 4, 7, 13].map((rows) => ({ shape, rows, cols: 15 - rows })))
const sidesOfEach = (grid) =>
  [...grid.classOf.keys()].flatMap((cell) =>
    [0, 1, 2, 3, 4, 5].filter((side) => isOpen(sidesOf(grid, cell), side)).map((side) => [cell, side]),
  )

describe.each([...sizes, { shape: 'square', rows: 5, cols: 1 }, { shape: 'hex', rows: 1, cols: 5 }])(
  '$shape $rows × $cols',
  (size) => {
    const grid = gridOf(size)
    const { geometry } = grid

    it('has neighbours that share an edge and lead back', () => {
      for (const [cell, side] of sidesOfEach(grid)) {
        const next = neighbour(grid, cell, side)
        if (next === NO_CELL) continue
        const back = backSide(grid, cell, side)
        expect(neighbour(grid, next, back)).toBe(cell)
        const slot = passageRow(grid.commonRow, grid.classOf, cell) + side
        expect([cell + grid.offsets[slot], grid.back[slot]]).toEqual([next, back])
        expect(sideToward(grid, cell, next)).toBe(side)
        expect(distance(geometry.edge(cell, side).from, geometry.edge(next, back).to)).toBeCloseTo(0)
        expect(Math.abs(grid.leastSteps(cell, 0) - grid.leastSteps(next, 0))).toBeLessThanOrEqual(1)
      }
    })

    it('finds the cell on each side of every edge', () => {
      for (const [cell, side] of sidesOfEach(grid)) {
        const middle = edgeMiddle(geometry, geometry.edge(cell, side))
        const past = (share) =>
          geometry.cellAt(
            middle.x + (middle.x - geometry.centreX(cell)) * share,
            middle.y + (middle.y - geometry.centreY(cell)) * share,
          )
        expect([past(-1), past(-0.05), past(0.05)]).toEqual([cell, cell, neighbour(grid, cell, side)])
      }
    })

    it('turns positions into cells and back', () => {
      expect(grid.size).toBe(countCells(size))
      for (const cell of grid.classOf.keys()) expect(grid.cellOf(...grid.positionOf(cell))).toBe(cell)
    })

    it('visits, once each and in order, all cells under a box', () => {
      const rng = new Rng(1)
      for (let trial = 0; trial < 40; trial++) {
        const [left, top] = [rng.fraction() * geometry.width - 1, rng.fraction() * geometry.height - 1]
        const [width, height] = [rng.fraction() * 6, rng.fraction() * 6]
        const visited = []
        geometry.forEachCellIn({ left, top, right: left + width, bottom: top + height }, (cell) => visited.push(cell))
        expect(visited).toEqual([...new Set(visited)].sort((a, b) => a - b))
        const under = Array.from({ length: 50 }, () =>
          geometry.cellAt(left + rng.fraction() * width, top + rng.fraction() * height),
        )
        expect(under.filter((cell) => cell !== NO_CELL && !visited.includes(cell))).toEqual([])
      }
    })
  },
)

it('fits the classes of the largest circle in 16 bits', () => {
  expect(gridOf({ shape: 'circle', rows: LIMITS.rings, cols: 0 }).sides.length).toBeLessThan(2 ** 16)
})

it('refuses impossible sizes', () => {
  expect(() => gridOf({ shape: 'square', rows: 10_001, cols: 10_000 })).toThrow('limit of 100,000,000')
  expect(() => gridOf({ shape: 'square', rows: 0, cols: 3 })).toThrow('whole numbers')
  expect(() => gridOf({ shape: 'circle', rows: 1, cols: 3 })).toThrow('rings')
})
