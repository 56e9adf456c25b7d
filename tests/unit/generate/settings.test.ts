import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { InputError } from '@shared/base/input-error'
import { generate } from '@shared/generate/generate'
import { notesOn } from '@shared/generate/notes'
import { preview } from '@shared/generate/preview'
import { isFloor } from '@shared/maze/cell'
import { ALGORITHM_NAMES } from '@shared/maze/recipe'
import { SHAPES } from '@shared/maze/shapes/list'
import { fewestSteps } from '../../support/brute-force'
import { BADGE, PATTERNS, positionsOf } from '../../support/mazes'
import { faultsOf, make, makeMany, PERFECT } from './make'

describe('defaults', () => {
  it.each([
    [{}, { level: 'medium', rows: 20, cols: 20 }],
    [{ level: 'easy' }, { rows: 10, cols: 10 }],
    [{ level: 'hard' }, { rows: 30, cols: 30 }],
    [{ algorithm: 'depth-first' }, { level: 'any' }],
    [{ branching: 2 }, { level: 'any' }],
    [{ rows: 100, cols: 100 }, { level: 'medium' }],
    [{ rows: 100, cols: 101 }, { level: 'any' }],
    [{ cols: 7 }, { rows: 7, cols: 7 }],
    [{ shape: 'circle' }, { rows: 11, endpoints: 'centre' }],
  ])('%o gives %o', (settings, recipe) => {
    expect(make(settings).recipe).toMatchObject(recipe)
  })

  it.each(PATTERNS)('"any" runs from the first cell to the last of a %s', (shape) => {
    const maze = make({ shape, level: 'any', rows: 6 })
    expect([maze.start, ...maze.ends]).toEqual([0, maze.cells.length - 1])
  })
})

it.each([
  [{ rows: 1, cols: 1 }, /at least 1 × 2/],
  [{ rows: 2.5 }, /whole numbers/],
  [{ rows: 20_000 }, /more than the limit/],
  [{ rows: 6000, style: 'blocks' }, /more than the limit/],
  [{ rows: 1000, count: 101 }, /more than the limit/],
  [{ count: 2001 }, /2,001 mazes/],
  [{ count: 0 }, /count/],
  [{ seed: -1 }, /seed/],
  [{ loops: 101 }, /percentage/],
  [{ shape: 'hex', algorithm: 'eller' }, /only on squares/],
  [{ shape: 'hex', style: 'blocks' }, /Only square/],
  [{ weave: 10, style: 'blocks' }, /thin walls/],
  [{ algorithm: 'prim', branching: 2 }, /depth first/],
  [{ level: 'hard', rampTo: 'easy' }, /only rises/],
  [{ rows: 5, start: [5, 0] }, /start is not in a room/],
  [{ start: [1, 1], end: [1, 1] }, /same room/],
  [{ rows: 2, count: 5, level: 'any', algorithm: 'wilson' }, /only 4 different mazes/],
])('refuses %o', (settings, message) => {
  expect(() => make(settings)).toThrow(InputError)
  expect(() => make(settings)).toThrow(message)
})

it('has one solution at every small size and level', () => {
  for (const level of ['easy', 'medium', 'hard'] as const) {
    for (let rows = 1; rows <= 5; rows++) {
      for (let cols = rows === 1 ? 2 : 1; cols <= 5; cols++)
        expect(faultsOf(make({ level, rows, cols }))).toEqual(PERFECT)
    }
  }
})

it('gives 8 × 10 rooms of blocks a whole border, but for its two openings', () => {
  const maze = make({ rows: 8, cols: 10, style: 'blocks' })
  expect(maze).toMatchObject({ rows: 17, cols: 21 })
  const floor = [...maze.cells.keys()].filter((cell) => isFloor(maze.cells[cell]))
  const gaps = positionsOf(maze, floor).filter(([row, col]) => row % 16 === 0 || col % 20 === 0)
  expect(gaps).toEqual([
    [0, 1],
    [16, 19],
  ])
  expect(positionsOf(maze, [maze.start, ...maze.ends])).toEqual(gaps)
  expect(faultsOf(maze)).toEqual(PERFECT)
})

describe('a seed', () => {
  it('gives the same walls and endpoints whatever came between', () => {
    const settings = { rows: 7, cols: 11, seed: 5, endpoints: 'farthest' } as const
    const first = make(settings)
    expect(make({ ...settings, seed: 6 }).cells).not.toEqual(first.cells)
    expect(make(settings)).toEqual(first)
  })

  it('gives the same maze on every system', () => {
    const hash = createHash('sha1')
    for (const shape of PATTERNS) hash.update(make({ shape, level: 'hard', rows: 9, seed: 5 }).cells)
    expect(hash.digest('hex')).toBe('ccb1d8d8026b6f137857b1c31a1ef52ddd3704d5')
  })

  // People note seeds down. A change that moves this value needs a line in the changelog.
  it('keeps its maze, whatever the settings', () => {
    const variants = [
      ...ALGORITHM_NAMES.map((algorithm) => ({ algorithm })),
      ...SHAPES.map((shape) => ({ level: 'easy', shape, outline: { kind: 'figure', figure: BADGE } })),
      ...[{ weave: 80 }, { loops: 30 }, { style: 'blocks' }, { endpoints: 'farthest' }].map((other) => ({
        level: 'medium',
        ...other,
      })),
    ]
    const hash = createHash('sha1')
    for (const variant of variants) hash.update(make({ rows: 12, seed: 7, ...variant }).cells)
    expect(hash.digest('hex')).toBe('9d1c7177976b4cbaae33185076805526236541ac')
  })
})

describe('start and end', () => {
  it.each([
    [
      { endpoints: 'corners' },
      [
        [0, 0],
        [8, 10],
      ],
    ],
    [
      { endpoints: 'sides' },
      [
        [4, 0],
        [4, 10],
      ],
    ],
    [
      { endpoints: 'centre' },
      [
        [0, 0],
        [4, 5],
      ],
    ],
    [
      { start: [3, 3], end: [2, 7] },
      [
        [3, 3],
        [2, 7],
      ],
    ],
    [
      { start: [8, 10] },
      [
        [8, 10],
        [0, 0],
      ],
    ],
  ])('%o stay put through tuning', (settings, places) => {
    const maze = make({ rows: 9, cols: 11, level: 'hard', ...settings })
    expect(positionsOf(maze, [maze.start, ...maze.ends])).toEqual(places)
  })

  it.each(['any', 'easy', 'medium'] as const)('are farthest apart at level %s', (level) => {
    const maze = make({ rows: 6, level, endpoints: 'farthest' })
    const cells = [...maze.cells.keys()]
    const longest = Math.max(
      ...cells.flatMap((start) => cells.map((end) => fewestSteps({ ...maze, start, ends: [end] }))),
    )
    expect(fewestSteps(maze)).toBe(longest)
  })
})

describe('many mazes', () => {
  it('are distinct, begin with the maze of that seed, and report progress up to 1', () => {
    const reports: number[] = []
    const mazes = generate({ seed: 1, rows: 4, count: 20 }, { progress: (done) => reports.push(done) })
    expect(new Set(mazes.map(({ cells }) => cells.join())).size).toBe(20)
    expect(mazes[0]).toMatchObject(make({ rows: 4 }))
    expect(reports).toEqual(reports.toSorted((a, b) => a - b))
    expect(reports.at(-1)).toBe(1)
  })

  it.each([undefined, 15])('rise steadily on a ramp, with rows %s', { tags: 'long' }, (rows) => {
    const mazes = makeMany({ level: 'easy', rampTo: 'hard', count: 30, rows })
    const measured = mazes.map((maze) => measureDifficulty(maze)!)
    const rises = measured.slice(1).map(({ score }, index) => score - measured[index].score)
    expect(Math.min(...rises)).toBeGreaterThanOrEqual(0)
    expect(Math.max(...rises)).toBeLessThan(0.2 * measured[29].score)
    expect(measured.map(({ level }) => level[0]).join('')).toMatch(/^e{3,}m{8,}h{5,}$/)
    expect([mazes[0].rows, mazes[29].rows]).toEqual(rows ? [rows, rows] : [10, 30])
  })
})

it('gives the nearest where a level cannot be reached, and says so', () => {
  expect(notesOn(makeMany({ rows: 3, level: 'hard' }), { level: 'hard' })).toEqual([
    expect.stringMatching(/do not reach hard/),
  ])
  expect(notesOn(makeMany({ rows: 10, level: 'hard' }), { level: 'hard' })).toEqual([])
})

it('says nothing of a level that nobody asked for', () => {
  expect(notesOn(makeMany({ rows: 3 }), {})).toEqual([])
})

it('previews a ramp with two mazes of the very set', () => {
  const settings = { seed: 5, count: 7, rows: 8, level: 'easy', rampTo: 'hard' } as const
  const { mazes } = preview(settings, { progress() {} })
  expect(mazes.map(({ recipe }) => recipe!.level)).toEqual(['easy', 'hard'])
  expect(makeMany(settings)).toEqual(expect.arrayContaining(mazes))
})

it('keeps with each maze of a set the seed that gives it alone, and the seed of the set', () => {
  const { recipe, cells } = makeMany({ seed: 9, count: 3, rows: 8 })[2]
  expect([recipe!.setSeed, makeMany({ seed: recipe!.seed, rows: 8 })[0].cells]).toEqual([9, cells])
})
