import { expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { LEVELS } from '@shared/maze/level'
import { SHAPES } from '@shared/maze/shapes/list'
import { PENCILS, sheetOf, standingShare, walk } from '../../support/walkers'
import { make, makeMany } from '../generate/make'

// Larger batches, and more pencils, are in tests/system/levels.test.ts.

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]

it.each(SHAPES)(
  'on a %s, each level measures as asked, has one solution, and wastes more for a real pencil',
  (shape) => {
    const mazes = LEVELS.map((level) => make({ shape, level, rows: shape === 'circle' ? 7 : 12 }))
    expect(mazes.map((maze) => analyze({ maze }))).toMatchObject(
      LEVELS.map((level) => ({ level, solutions: 'one', unreachable: 0 })),
    )
    const [easy, medium, hard, expert] = mazes.map((maze) => walk(sheetOf(maze), PENCILS.leaning).waste)
    expect(2 * easy).toBeLessThan(medium)
    expect(2 * medium).toBeLessThan(Math.min(hard, expert))
    expect(standingShare(sheetOf(mazes[3]))).toBeGreaterThanOrEqual(0.6)
  },
)

it('gives a tiny maze the nearest level, and forty different ones', () => {
  const mazes = makeMany({ rows: 4, cols: 5, level: 'hard', count: 40 })
  const wasteOf = (batch) => median(batch.map((maze) => measureDifficulty(maze)!.waste))
  expect(new Set(mazes.map(({ cells }) => cells.join())).size).toBe(40)
  expect(wasteOf(mazes)).toBeGreaterThan(3 * wasteOf(makeMany({ rows: 4, cols: 5, level: 'any', count: 40 })))
})

it('winds the route even of a small easy maze', () => {
  for (const maze of makeMany({ rows: 6, level: 'easy', count: 10 }))
    expect(analyze({ maze }).steps).toBeGreaterThan(10)
})
