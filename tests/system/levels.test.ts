import { describe, expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { areSpread } from '@shared/generate/endpoints'
import { LEVELS } from '@shared/maze/level'
import { regenerateBox } from '@shared/reshape/regenerate'
import { BADGE } from '../support/mazes'
import { PENCILS, sheetOf, standingShare, textureOf, walk } from '../support/walkers'
import { deadEndsIn, make, makeMany, quietly } from '../unit/generate/make'

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]
const levelsOf = (mazes) => [...new Set(mazes.map((maze) => measureDifficulty(maze)!.level))]

it.each([
  { rows: 10 },
  { rows: 10, cols: 24 },
  { rows: 12, shape: 'hex' },
  { rows: 12, shape: 'triangle' },
  { rows: 7, shape: 'circle' },
  { rows: 12, weave: 50 },
  { rows: 12, style: 'blocks' },
  { rows: 12, shape: 'organic' },
  { rows: 18, outline: { kind: 'figure', figure: BADGE } },
])('$rows $shape (%#) measures as asked, has one solution, and keeps the levels apart', (settings) => {
  const batches = LEVELS.map((level) => makeMany({ ...settings, level, count: 2 }))
  expect(batches.map(levelsOf)).toEqual(LEVELS.map((level) => [level]))
  for (const maze of batches.flat()) expect(analyze({ maze })).toMatchObject({ solutions: 'one', unreachable: 0 })
  const [easy, medium, hard] = batches.map((mazes) => mazes.map((maze) => measureDifficulty(maze)!.score))
  expect(Math.max(...easy)).toBeLessThan(Math.min(...medium))
  expect(Math.max(...medium)).toBeLessThan(Math.min(...hard))
  for (const maze of batches[3]) expect(standingShare(sheetOf(maze))).toBeGreaterThanOrEqual(0.6)
})

it.each(LEVELS)('judges a long thin maze against its breadth, so it can be %s', (level) => {
  expect(levelsOf(makeMany({ rows: 60, cols: 7, level }))).toEqual([level])
})

it.each(LEVELS)('keeps the ends of a maze that is %s farthest apart', (level) => {
  const maze = make({ rows: 14, level, endpoints: 'farthest' })
  expect([areSpread(maze), levelsOf([maze])]).toEqual([true, [level]])
})

it.each([undefined, 16])('a ramp to expert rises in score and in level, with rows %s', (rows) => {
  for (const level of ['easy', 'hard']) {
    const measured = makeMany({ level, rampTo: 'expert', count: 16, rows }).map((maze) => measureDifficulty(maze)!)
    const scores = measured.map(({ score }) => score)
    expect(scores).toEqual(scores.toSorted((a, b) => a - b))
    expect(measured.map(({ level }) => level).join('')).toMatch(
      level === 'easy' ? /^(easy)+(medium)+(hard)+(expert)+$/ : /^(hard)+(expert)+$/,
    )
  }
})

it('gives stars on one scale, so they rise with size as well as with level', () => {
  const asked = [
    ['easy', 10],
    ['hard', 10],
    ['medium', 20],
    ['hard', 20],
    ['hard', 30],
    ['expert', 40],
  ]
  expect(asked.map(([level, rows]) => measureDifficulty(make({ level, rows }))!.stars)).toEqual([1, 2, 3, 4, 4, 5])
})

it.each(['walls', 'blocks'])('keeps a maze of %s hard when a part of it is regenerated', (style) => {
  const maze = make({ level: 'hard', rows: 20, style })
  const [left, right] = style === 'walls' ? [4, 14] : [8, 28]
  for (const seed of [1, 2, 3, 4]) {
    const next = regenerateBox({ maze, box: { left, right, top: left, bottom: right }, part: 'inside', seed }, quietly)
    expect(analyze({ maze: next })).toMatchObject({ solutions: 'one', level: 'hard' })
  }
})

describe('at 20 × 20', () => {
  const mazes = LEVELS.map((level) => makeMany({ level, rows: 20, count: 7 }))
  const [easy, medium, hard, expert] = mazes.map((batch) => batch.map(sheetOf))
  const plain = makeMany({ algorithm: 'depth-first', count: 81 }).map(sheetOf)
  const medianOf = (sheets, name, measure = 'waste') =>
    median(sheets.map((sheet) => walk(sheet, PENCILS[name], 6)[measure]))

  it.each([
    ['leaning', 4],
    ['nearest way', 4],
    ['nearest way, shaky', 3],
    ['both ends', 2],
    ['coin', 1],
  ])('for the pencil "%s", hard and expert waste over %i times what the backtracker does', (name, times) => {
    const least = times * medianOf(plain, name)
    expect(Math.min(medianOf(hard, name), medianOf(expert, name))).toBeGreaterThan(least)
  })

  it('hard and expert have a short route and five costly turns', () => {
    for (const sheets of [hard, expert]) {
      expect(Math.max(...sheets.map(({ route }) => route.length))).toBeLessThanOrEqual(0.35 * 400)
      expect(medianOf(sheets, 'leaning', 'costlyTurns')).toBeGreaterThanOrEqual(5)
    }
  })

  it('medium has a few real traps', () => {
    expect(medianOf(medium, 'leaning') / medianOf(plain, 'leaning')).toSatisfy((ratio) => ratio > 1.2 && ratio < 2.2)
    expect(medianOf(medium, 'leaning', 'costlyTurns')).toSatisfy((turns) => turns > 1.5 && turns < 3.5)
  })

  it('easy has a few wrong turns that cost little, and no thicket of stubs', () => {
    expect(medianOf(easy, 'leaning')).toBeLessThan(medianOf(plain, 'leaning') / 2)
    expect(medianOf(easy, 'coin')).toBeLessThan(medianOf(plain, 'coin'))
    for (const maze of mazes[0]) {
      expect(measureDifficulty(maze)!.decisions).toBeGreaterThanOrEqual(3)
      expect(deadEndsIn(maze)).toBeLessThan(0.2 * 400)
    }
  })

  it('the route keeps off the rim, and bends and forks much as other corridors do', () => {
    for (const textures of [easy, medium, hard, expert].map((sheets) => sheets.map(textureOf))) {
      const gap = (trait) => median(textures.map(({ on, off }) => on[trait] - off[trait]))
      expect(gap('rim')).toBeLessThanOrEqual(0)
      expect(Math.abs(gap('bends'))).toBeLessThan(0.08)
      expect(Math.abs(gap('forks'))).toBeLessThan(0.06)
    }
  })
})
