import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { ALGORITHMS } from '@shared/generate/algorithms/list'
import { conflictIn } from '@shared/generate/conflicts'
import { CROSSING_BYTE, EAST, FLOOR, isFloor, OUTSIDE, SOUTH } from '@shared/maze/cell'
import { createMaze } from '@shared/maze/maze'
import { ALGORITHM_NAMES, BRANCHINGS, ENDPOINTS, recipeSchema } from '@shared/maze/recipe'
import { brokenRule } from '@shared/maze/rules'
import { SHAPES } from '@shared/maze/shapes/list'
import { rollAgain } from '@shared/reshape/roll-again'
import { solve } from '@shared/solve/solve'
import { BADGE, DISC } from '../../support/mazes'
import { deadEndsIn, faultsOf, make, PERFECT, quietly } from './make'

const speckles = fc.uint8Array({ minLength: 30, maxLength: 30, max: 3 }).map((marks) => ({
  kind: 'painted',
  maze: {
    ...createMaze({ shape: 'square', rows: 5, cols: 6 }),
    cells: marks.fill(1, 13, 17).map((mark) => (mark ? FLOOR : OUTSIDE)),
  },
}))
const anySettings = fc.record({
  seed: fc.nat(),
  shape: fc.constantFrom(...SHAPES),
  rows: fc.integer({ min: 6, max: 12 }),
  cols: fc.integer({ min: 8, max: 14 }),
  style: fc.constantFrom('walls', 'walls', 'blocks'),
  level: fc.constantFrom('any', 'any', 'easy', 'medium', 'hard'),
  weave: fc.constantFrom(0, 0, 100),
  loops: fc.constantFrom(0, 0, 0, 40),
  endpoints: fc.constantFrom(...ENDPOINTS),
  outline: fc.oneof(
    fc.constant(undefined),
    speckles,
    fc.constantFrom(...[BADGE, DISC].map((figure) => ({ kind: 'figure', figure }))),
  ),
})

describe.each(ALGORITHM_NAMES)('%s', (algorithm) => {
  it('joins every room, with no loop unless asked, and its saved recipe gives the same maze', async () => {
    const settings = anySettings.map((each) => ({ ...each, algorithm })).filter((each) => !conflictIn(each))
    await fc.assert(
      fc.property(settings, (each) => {
        const maze = make(each)
        expect(brokenRule(maze)).toBeNull()
        expect(maze.ends).toHaveLength(1)
        expect(maze.ends).not.toContain(maze.start)
        expect(faultsOf(maze)).toMatchObject(each.loops ? { sealed: 0 } : PERFECT)
        const recipe = recipeSchema(z).parse(JSON.parse(JSON.stringify(maze.recipe)))
        const again = rollAgain({ maze: { ...maze, recipe }, seed: each.seed }, quietly)
        // For a level, a figure may have tried other ends first.
        expect(again).toEqual(maze.mesh && each.level !== 'any' ? { ...maze, cells: again.cells } : maze)
        expect(faultsOf(again)).toMatchObject(each.loops ? { sealed: 0 } : PERFECT)
      }),
      { numRuns: 12 },
    )
  })

  it('reaches all of 6 × 9 by 53 passages with seeds 1 to 100, and works on thin grids', () => {
    for (let seed = 1; seed <= 100; seed++)
      expect(faultsOf(make({ algorithm, seed, rows: 6, cols: 9 }))).toEqual(PERFECT)
    for (const [rows, cols] of [
      [1, 2],
      [2, 1],
      [1, 70],
      [70, 1],
      [2, 2],
      [2, 70],
    ]) {
      for (const shape of ALGORITHMS[algorithm].needsRows ? (['square'] as const) : SHAPES) {
        if ((shape === 'triangle' && cols < 2) || (shape === 'circle' && rows !== 2)) continue
        expect(faultsOf(make({ algorithm, shape, rows, cols }))).toEqual(PERFECT)
      }
    }
  })
})

it.each(['wilson', 'aldous-broder'] as const)('%s draws the 192 spanning trees of 3 × 3 evenly', (algorithm) => {
  const each = 100
  const counts = new Map<string, number>()
  for (let seed = 0; seed < 192 * each; seed++) {
    const key = make({ algorithm, seed, rows: 3 }).cells.join()
    counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  expect(counts.size).toBe(192)
  // With 191 degrees of freedom, chi-squared passes 257 one time in a thousand.
  expect([...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0)).toBeLessThan(257)
})

it.each([
  ['depth-first', 10],
  ['hunt-and-kill', 11],
  ['division', 23],
  ['binary-tree', 25],
  ['sidewinder', 27],
  ['eller', 28],
  ['wilson', 29],
  ['aldous-broder', 29],
  ['kruskal', 30],
  ['prim', 36],
] as const)('%s leaves the published share of dead ends, %i percent', (algorithm, percent) => {
  for (const seed of [1, 2, 3]) {
    expect(Math.abs(deadEndsIn(make({ algorithm, seed, rows: 100 })) / 100 - percent)).toBeLessThan(2.5)
  }
})

it('branches more with each branching', () => {
  const [one, two, all] = BRANCHINGS.map((branching) => deadEndsIn(make({ branching, rows: 50 })))
  expect(one).toBeLessThan(two)
  expect(two).toBeLessThan(all)
})

it('generates 1001 × 1001 depth first without overflowing a stack', () => {
  expect(solve({ maze: make({ rows: 1001 }), solver: 'shortest' }).outcome).toBe('solved')
})

it('opens the share of dead ends that is asked for', () => {
  const [none, half, all] = [0, 50, 100].map((loops) => deadEndsIn(make({ algorithm: 'kruskal', rows: 30, loops })))
  expect(Math.abs(half - none / 2)).toBeLessThan(2)
  expect(all).toBe(0)
})

it.each(['any', 'medium'] as const)('makes loops and not halls at level %s', (level) => {
  const { cells } = make({ level, rows: 20, loops: 30 })
  const [east, south] = [1 << EAST, 1 << SOUTH]
  const halls = cells.filter(
    (byte, cell) => byte & east && byte & south && cells[cell + 1] & south && cells[cell + 20] & east,
  )
  expect(halls.length).toBeLessThan(2)
})

it('weaves more with a higher percentage, and keeps crossings apart', () => {
  const crossings = (weave: number) => {
    const { cells } = make({ weave, rows: 20 })
    const found = [...cells.keys()].filter((cell) => cells[cell] === CROSSING_BYTE)
    for (const cell of found) expect([1, 19, 20, 21].every((step) => isFloor(cells[cell + step]))).toBe(true)
    return found.length
  }
  expect(crossings(1)).toBe(1)
  expect(crossings(100)).toBeGreaterThan(1.8 * crossings(50))
})
