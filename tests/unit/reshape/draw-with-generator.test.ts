import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { Rng } from '@shared/base/rng'
import { generate } from '@shared/generate/generate'
import { latticeOf } from '@shared/maze/blocks'
import { isWalkable, kindOf, NO_CELL, OUTSIDE, SOLID } from '@shared/maze/cell'
import { centreOf } from '@shared/maze/geometry'
import { sideToward } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { blankMaze, copyMaze, openAllWalls, type Maze } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { SHAPES } from '@shared/maze/shapes/list'
import { freePath, routeRoomAt } from '@shared/reshape/free-path'
import { growAroundRoute } from '@shared/reshape/grow-around-route'
import { regenerate } from '@shared/reshape/regenerate'
import { solve } from '@shared/solve/solve'
import { blank as blankOf } from '@shared/reshape/blank'
import { cellsReached, countSolutions, fewestSteps } from '../../support/brute-force'
import { anyMaze } from '../../support/mazes'

const KINDS = [...SHAPES.map((shape) => [shape, 'walls'] as const), ['square', 'blocks'] as const]
const roomAt = (maze, cell) => routeRoomAt(maze, centreOf(gridOf(maze).geometry, cell))
const outlineOf = ({ cells }) => cells.map((byte) => +(byte === OUTSIDE))

/** Draws as the route tool does, toward each cell in turn. */
function routeThrough(maze: Maze, cells: number[]): number[] {
  const rooms = cells.map((cell) => roomAt(maze, cell)).filter((room) => room !== NO_CELL)
  const route = rooms.slice(0, 1)
  for (const room of rooms) route.push(...(freePath(maze, route.at(-1)!, room, new Set(route)) ?? []).slice(1))
  return route
}

describe('the free path', () => {
  it('is the shortest that keeps off the outside and the avoided cells', async () => {
    const check = (maze) => {
      fc.pre(maze.style === 'walls')
      const avoid = new Set([...maze.cells.keys()].filter((cell) => maze.cells[cell] % 5 === 0))
      const [from, to] = [maze.start, maze.ends[0]]
      const cells = maze.cells.map((byte, cell) => (byte === OUTSIDE || (avoid.has(cell) && cell !== from) ? SOLID : 0))
      const open = { ...maze, cells, ends: [to] }
      openAllWalls(open)
      const path = freePath(maze, from, to, avoid)
      expect((path?.length ?? Infinity) - 1).toBe(fewestSteps(open))
      expect(
        path?.slice(1).some((cell, at) => cells[cell] === SOLID || sideToward(gridOf(maze), path[at], cell) < 0),
      ).toBeFalsy()
    }
    await fc.assert(fc.property(anyMaze(10), check), { numRuns: 400 })
  })

  it('goes by rooms among blocks, inside the border', () => {
    const maze = blankMaze({ shape: 'square', rows: 6, cols: 7 }, 'blocks')
    expect([0, 12, 41].map((cell) => roomAt(maze, cell))).toEqual([8, 12, 26])
    expect(freePath(maze, 8, 12, new Set([10]))).toEqual([8, 15, 22, 23, 24, 25, 26, 19, 12])
    expect(freePath(maze, 8, 12, new Set([10, 24]))).toBeNull()
  })

  it('looks at few cells of a large maze, even when there is no path', () => {
    const maze = blankMaze({ shape: 'square', rows: 2000, cols: 2000 }, 'walls')
    const to = 100 * 2000 + 100
    let looks = 0
    expect(freePath(maze, 0, to, { has: () => ++looks < 0 })).toHaveLength(201)
    expect(looks).toBeLessThan(2000)
    expect(freePath(maze, 0, to, { has: (cell) => ++looks > 0 && [1, 2000].includes(Math.abs(cell - to)) })).toBeNull()
    expect(looks).toBeLessThan(200_000)
  })
})

describe('growing around a route', () => {
  it('makes it the only solution, whatever was there', async () => {
    const check = (maze, seed) => {
      const route = routeThrough(maze, new Rng(seed).shuffle([...maze.cells.keys()]).slice(0, 5))
      fc.pre(route.length > 1)
      const before = copyMaze(maze)
      const grown = growAroundRoute({ maze, route, seed })
      expect(maze).toEqual(before)
      expect(brokenRule(grown)).toBeNull()
      expect(outlineOf(grown)).toEqual(outlineOf(maze))
      expect([...solve({ maze: grown, solver: 'shortest' }).route!]).toEqual(route)
      expect(analyze({ maze: grown })).toMatchObject({ solutions: 'one', loops: 0 })
      if (!maze.cells.includes(OUTSIDE)) expect(analyze({ maze: grown }).unreachable).toBe(0)
      if (maze.style === 'blocks') expect(latticeOf(grown)).toMatchObject({ firstRow: 1, firstCol: 1 })
    }
    await fc.assert(fc.property(anyMaze(12), fc.nat(), check), { numRuns: 150 })
  })

  it.each(KINDS)('gives it deep false branches: %s %s', (shape, style) => {
    const side = shape === 'circle' ? 11 : style === 'blocks' ? 41 : 20
    const maze = blankOf({ size: { shape, rows: side, cols: side }, style })
    const { geometry } = gridOf(maze)
    const letterS = [[8, 2], [2, 2], [2, 5], [8, 5], [8, 8], [2, 8]] // prettier-ignore
    const corners = letterS.map(([x, y]) => geometry.cellAt((geometry.width * x) / 10, (geometry.height * y) / 10))
    const input = { maze, route: routeThrough(maze, corners), seed: 1 }
    const grown = growAroundRoute(input)
    expect(analyze({ maze: grown }).decisions).toBeGreaterThanOrEqual(10)
    expect(growAroundRoute(input)).toEqual(grown)
    expect(growAroundRoute({ ...input, seed: 2 })).not.toEqual(grown)
  })

  it('does not double the border of blocks of an even size', () => {
    const maze = blankMaze({ shape: 'square', rows: 6, cols: 8 }, 'blocks')
    const { cells } = growAroundRoute({ maze, route: [9, 10, 11], seed: 1 })
    expect([14, 30, 33, 35, 37].filter((cell) => cells[cell] === SOLID)).toEqual([])
  })

  it.each([
    [[8], /at least two/],
    [[8, 10], /gap/],
    [[8, 9, 8], /crosses itself/],
    [[8, 99], /leaves the maze/],
    [[8, 9, 16, 17, 24], /room to room/],
  ])('refuses the route %j', (route, cause) => {
    const maze = blankMaze({ shape: 'square', rows: 7, cols: 7 }, 'blocks')
    expect(() => growAroundRoute({ maze, route, seed: 1 })).toThrow(cause)
  })
})

describe('regenerating a region', () => {
  it('keeps the rest, one solution, and all that was in reach', async () => {
    const check = (maze, seed, share, isScattered) => {
      const rng = new Rng(seed)
      const region = maze.cells.map(
        (_, cell) => +((isScattered ? rng.fraction() : cell / maze.cells.length) < share / 10),
      )
      const before = copyMaze(maze)
      const after = regenerate({ maze, region, seed })
      expect(maze).toEqual(before)
      expect(brokenRule(after)).toBeNull()
      expect([after.start, after.ends, outlineOf(after)]).toEqual([maze.start, maze.ends, outlineOf(maze)])
      // A block's open sides only mirror its neighbours.
      const kept = ({ cells }) =>
        cells.map((byte, cell) => (region[cell] ? 0 : maze.style === 'blocks' ? kindOf(byte) : byte))
      expect(kept(after)).toEqual(kept(maze))
      const reached = cellsReached(after)
      expect([...cellsReached(maze)].filter((cell) => isWalkable(after.cells[cell]) && !reached.has(cell))).toEqual([])
      if (countSolutions(maze) !== 1) return
      expect(countSolutions(after)).toBe(1)
      expect(analyze({ maze: after }).unreachable).toBeLessThanOrEqual(analyze({ maze }).unreachable!)
    }
    await fc.assert(fc.property(anyMaze(8), fc.nat(), fc.nat(10), fc.boolean(), check), { numRuns: 500 })
  })

  it.each(KINDS)('changes much of the region, and leaves a perfect maze perfect: %s %s', (shape, style) => {
    const [maze] = generate(
      { seed: 3, shape, style, rows: 12, ...(shape !== 'circle' && { cols: 12 }) },
      { progress() {} },
    )
    const region = maze.cells.map((_, cell) => +(cell > maze.cells.length / 2))
    const after = regenerate({ maze, region, seed: 1 })
    expect(analyze({ maze: after })).toMatchObject({ solutions: 'one', loops: 0, unreachable: 0 })
    expect(after.cells.filter((byte, cell) => byte !== maze.cells[cell]).length).toBeGreaterThan(maze.cells.length / 10)
    expect(latticeOf(after)).toEqual(latticeOf(maze))
  })
})
