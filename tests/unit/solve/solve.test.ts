import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { SOLID } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import { blankMaze, copyMaze, createMaze, linkBlocks } from '@shared/maze/maze'
import { solve } from '@shared/solve/solve'
import { SOLVER_NAMES, SOLVERS } from '@shared/solve/solvers'
import { cellsReached, fewestSteps, isRoute, placesNextTo } from '../../support/brute-force'
import { anyMaze, blocksFrom, positionsOf, wallsFrom } from '../../support/mazes'

const written = (maze, cells) =>
  positionsOf(maze, cells)
    .map((position) => `(${position})`)
    .join(' ')
const routeOf = (maze, solver) => written(maze, solve({ maze, solver }).route)
const stepsOf = (maze, solver) => solve({ maze, solver }).route!.length - 1
const visitsOf = (maze, solver) => written(maze, solve({ maze, solver, record: true }).visits)

function snake(side: number) {
  const maze = createMaze({ shape: 'square', rows: side, cols: side }, 'blocks')
  for (let row = 1; row < side; row += 2) {
    maze.cells.fill(SOLID, row * side, (row + 1) * side)
    maze.cells[row * side + (row % 4 === 1 ? side - 1 : 0)] = 0
  }
  linkBlocks(maze)
  return { ...maze, start: 0, ends: [side * side - 1] }
}

describe.each(SOLVER_NAMES)('%s', (solver) => {
  it('goes round the walls that a tutorial walks through', () => {
    const maze = blocksFrom('2 0 1 0 0 / 1 0 1 0 1 / 0 0 0 0 1 / 1 1 0 1 1 / 0 0 0 0 3')
    expect(routeOf(maze, solver)).toBe('(0,0) (0,1) (1,1) (2,1) (2,2) (3,2) (4,2) (4,3) (4,4)')
  })

  it('solves a corridor of a million cells, and reports progress', { tags: 'long' }, () => {
    const reports: number[] = []
    const maze = blankMaze({ shape: 'square', rows: 1, cols: 1_000_000 }, 'walls')
    expect(stepsOf(maze, solver)).toBe(999_999)
    // An earlier end leaves a dead end, so that the filler has work to do too.
    solve({ maze: { ...maze, ends: [600_000] }, solver }, { progress: (done) => reports.push(done) })
    expect(reports[0]).toBeGreaterThan(0)
    expect(reports.at(-1)).toBeLessThanOrEqual(1)
  })

  it('solves a snake of 1001 × 1001', () => expect(stepsOf(snake(1001), solver)).toBe(502_000))

  it('takes no step when the start is the end', () => {
    expect(routeOf({ ...blocksFrom('0 0 0'), start: 1, ends: [1] }, solver)).toBe('(0,1)')
    expect(routeOf({ ...blocksFrom('0'), start: 0, ends: [0] }, solver)).toBe('(0,0)')
  })

  it('keeps rows and columns apart', () => {
    expect(routeOf(blocksFrom('2 0 1 0 3 / 1 0 0 0 1'), solver)).toBe('(0,0) (0,1) (1,1) (1,2) (1,3) (0,3) (0,4)')
  })

  it('squeezes through no diagonal, and shows how far the start reaches', () => {
    const { outcome, route, reach } = solve({ maze: blocksFrom('2 0 1 / 0 1 0 / 1 0 3'), solver })
    expect([outcome, route, reach!.join('')]).toEqual(['no-route', null, '110100000'])
  })

  it('starts from a wall that gave way', () => {
    const maze = blocksFrom('0 1 0 / 0 0 3')
    new Edit(maze).placeStart(1)
    expect(solve({ maze, solver }).outcome).toBe('solved')
    if (SOLVERS[solver].findsShortest) expect(stepsOf(maze, solver)).toBe(2)
  })

  it('goes straight through a crossing, both ways', () => {
    const maze = wallsFrom(`
      +---+---+---+
      |   | S |   |
      +---+   +---+
      | E   X     |
      +---+   +   +
      |   |       |
      +---+---+---+`)
    expect(routeOf(maze, solver)).toBe('(0,1) (1,1) (2,1) (2,2) (1,2) (1,1) (1,0)')
  })

  it('is right about any maze, and the same when it is watched', async () => {
    const check = (maze) => {
      const before = copyMaze(maze)
      const { visits, firstVisits, visitedCounts, ...answer } = solve({ maze, solver, record: true })
      expect(answer).toEqual(solve({ maze, solver }))
      expect(maze).toEqual(before)
      const least = fewestSteps(maze)
      if (least === Infinity) {
        expect(answer.outcome).toBe('no-route')
        expect(new Set([...answer.reach!.keys()].filter((cell) => answer.reach![cell]))).toEqual(cellsReached(maze))
      } else if (answer.outcome === 'gave-up') {
        expect(answer.reason).toMatch(/has a solution/)
      } else {
        expect(isRoute(maze, answer.route!)).toBe(true)
        if (SOLVERS[solver].findsShortest) expect(answer.route!.length - 1).toBe(least)
      }

      const cells = [...visits!]
      expect([...firstVisits!]).toEqual([...maze.cells.keys()].map((cell) => cells.indexOf(cell) + 1))
      expect([...visitedCounts!]).toEqual([0, ...cells.map((_, index) => new Set(cells.slice(0, index + 1)).size)])
      if (SOLVERS[solver].visit !== 'walk') return
      const size = maze.cells.length
      const touch = (a, b) => [a, a + size].some((at) => placesNextTo(maze, at).some((next) => next % size === b))
      expect(cells.slice(1).every((cell, index) => touch(cells[index], cell))).toBe(true)
    }
    await fc.assert(fc.property(anyMaze(8), check), { numRuns: 400 })
  })
})

it('depth first tries up, down, left, right', () => {
  const ring = blocksFrom('1 1 1 1 1 / 1 2 0 0 1 / 1 0 1 0 1 / 1 0 0 3 1 / 1 1 1 1 1')
  expect(routeOf(ring, 'depth-first')).toBe('(1,1) (2,1) (3,1) (3,2) (3,3)')
  const open = blocksFrom('2 0 3 / 0 0 0 / 0 0 0')
  expect(routeOf(open, 'depth-first')).toBe('(0,0) (1,0) (2,0) (2,1) (1,1) (0,1) (0,2)')
  expect(stepsOf(open, 'shortest')).toBe(2)
})

it('A* improves on a way that it has already queued', () => {
  expect(stepsOf(blocksFrom('0 3 0 1 1 0 / 1 0 1 0 0 0 / 0 0 1 0 1 2 / 0 0 0 0 0 0'), 'a-star')).toBe(8)
})

it('A* crosses an open field without looking aside', () => {
  const maze = blankMaze({ shape: 'square', rows: 30, cols: 40 }, 'walls')
  expect(solve({ maze, solver: 'a-star', record: true }).visits).toHaveLength(69)
})

it('the wall follower says that it failed, not that there is no route', () => {
  const maze = blocksFrom('2 0 0 / 0 3 0 / 0 0 0')
  expect(solve({ maze, solver: 'wall-follower' })).toMatchObject({ outcome: 'gave-up', route: null })
  expect(visitsOf(maze, 'wall-follower')).toBe('(0,0) (0,1) (0,2) (1,2) (2,2) (2,1) (2,0) (1,0) (0,0)')
  expect(stepsOf(maze, 'shortest')).toBe(2)
})

it('the wall follower walks to a wall when it starts in the open', () => {
  expect(visitsOf(blocksFrom('0 0 0 / 0 2 0 / 0 0 3'), 'wall-follower')).toBe('(1,1) (0,1) (0,2) (1,2) (2,2)')
})

it('dead-end filling fills all but the route', () => {
  expect(visitsOf(blocksFrom('2 0 0 0 / 1 0 1 0 / 3 0 0 1'), 'dead-end-filling')).toBe('(1,3) (0,3) (0,2) (2,2)')
})

it('Trémaux turns round where a new passage leads somewhere known', () => {
  const maze = blocksFrom('2 0 / 0 0 / 1 1 / 3 1')
  expect(visitsOf(maze, 'tremaux')).toBe('(0,0) (0,1) (1,1) (1,0) (0,0) (1,0) (1,1) (0,1) (0,0)')
})

it('names the endpoint that is missing', () => {
  expect(() => stepsOf(blocksFrom('0 3'), 'shortest')).toThrow('The maze has no start.')
  expect(() => stepsOf(blocksFrom('0 0'), 'shortest')).toThrow('The maze has no start and no end.')
})
