import { describe, expect, it } from 'vitest'
import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { LEVELS } from '@shared/maze/level'
import { SHAPES } from '@shared/maze/shapes/list'
import { roomsTraced, WALKERS } from '../../support/walkers'
import { deadEndsIn, makeMany } from '../generate/make'

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]

describe.each(SHAPES)('on a %s', (shape) => {
  it.each([
    [8, 5, 30],
    [20, 11, 8],
    [100, 56, 1],
  ])('%i a side (or %i rings) measures as asked, and the levels do not overlap', (side, rings, count) => {
    const batches = LEVELS.map((level) => makeMany({ shape, level, count, rows: shape === 'circle' ? rings : side }))
    const measured = batches.map((mazes) => mazes.map((maze) => measureDifficulty(maze)!))
    expect(measured.map((each) => [...new Set(each.map(({ level }) => level))])).toEqual(LEVELS.map((level) => [level]))
    const [easy, medium, hard] = measured.map((each) => each.map(({ score }) => score))
    expect(Math.max(...easy)).toBeLessThan(Math.min(...medium))
    expect(Math.max(...medium)).toBeLessThan(Math.min(...hard))
  })
})

it.each(LEVELS)('judges a long thin maze against its length, so it can be %s', (level) => {
  const [maze] = makeMany({ shape: 'triangle', rows: 100, cols: 8, level })
  expect(measureDifficulty(maze)!.level).toBe(level)
})

describe('at 20 × 20', () => {
  const plain = makeMany({ algorithm: 'depth-first', count: 61 })
  const [easy, medium, hard] = LEVELS.map((level) => makeMany({ level, rows: 20, count: 15 }))

  it('every hard maze has three times the decisions of the usual backtracker', () => {
    const decisions = (mazes) => mazes.map((maze) => measureDifficulty(maze)!.decisions)
    expect(Math.min(...decisions(hard))).toBeGreaterThanOrEqual(3 * median(decisions(plain)))
  })

  it.each(['greedy', 'keen'] as const)(
    'the %s walker finds the levels apart, and hard far above the backtracker',
    (name) => {
      const traced = (mazes) => mazes.map((maze) => roomsTraced(maze, WALKERS[name], 30))
      expect(Math.max(...traced(easy))).toBeLessThan(Math.min(...traced(medium)))
      expect(Math.max(...traced(medium))).toBeLessThan(Math.min(...traced(hard)))
      expect(Math.min(...traced(hard))).toBeGreaterThan(1.5 * median(traced(plain)))
    },
  )

  it('even a blind walker finds them in order', () => {
    const [low, middle, high] = [easy, medium, hard].map((mazes) =>
      median(mazes.map((maze) => roomsTraced(maze, WALKERS.blind))),
    )
    expect(low).toBeLessThan(0.7 * middle)
    expect(middle).toBeLessThan(0.8 * high)
  })

  it('an easy maze still has decisions, and winding corridors', () => {
    for (const maze of easy) {
      expect(measureDifficulty(maze)!.decisions).toBeGreaterThanOrEqual(3)
      expect(deadEndsIn(maze)).toBeLessThan(0.2 * 400)
    }
  })
})
