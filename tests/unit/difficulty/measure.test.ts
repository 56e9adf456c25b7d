import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { chancesOfWaste, measureDifficulty } from '@shared/analyze/difficulty/measure'
import { toBlocks } from '@shared/maze/blocks'
import { SHAPES } from '@shared/maze/shapes/list'
import { blank as blankOf } from '@shared/reshape/blank'
import { fewestSteps } from '../../support/brute-force'
import { anyMaze, positionsOf, wallsFrom } from '../../support/mazes'
import { PENCILS, sheetOf, walk } from '../../support/walkers'
import { make, makeMany } from '../generate/make'

it('sees through a dead end of three rooms, but not of four', () => {
  const withDeadEnd = (wall: string) =>
    wallsFrom(`
      +---+---+---+---+---+
      | S               E |
      +---+   +---+---+---+
      |   |           ${wall}   |
      +---+---+---+---+---+`)
  expect(measureDifficulty(withDeadEnd('|'))).toMatchObject({ score: 5, decisions: 0 })
  const maze = withDeadEnd(' ')
  expect(positionsOf(maze, measureDifficulty(maze)!.decisionCells)).toEqual([[0, 1]])
})

it('counts a wrong way in and out again, by the chance that it is tried', () => {
  const maze = wallsFrom(`
    +---+---+---+---+---+---+---+
    |   |   |   |   |   |   |   |
    +---+---+---+---+---+---+---+
    | S                       E |
    +---+---+---+   +---+---+---+
    |   |   |   |               |
    +---+---+---+---+---+---+   +
    |   |   |   |               |
    +---+---+---+---+---+---+---+`)
  const { waste, score, costlyTurns } = measureDifficulty(maze)!
  // The right way gains a whole room and pulls 3³. The wrong one loses √10 - 3. Five of its eight rooms are traced.
  const pull = (5 - Math.sqrt(10)) ** 3
  expect(costlyTurns).toBeCloseTo(pull / (pull + 27), 2)
  expect(waste).toBeCloseTo(5 * costlyTurns)
  expect(score).toBe(Math.round(7 + 2 * waste))
  expect(
    positionsOf(
      maze,
      [...chancesOfWaste(maze).entries()].filter(([, chance]) => chance).map(([cell]) => cell),
    ),
  ).toEqual([
    [2, 3],
    [2, 4],
    [2, 5],
    [2, 6],
    [3, 6],
  ])
})

it('never sees the end of a wrong way that runs in a loop', () => {
  const withWall = (wall: string) =>
    wallsFrom(`
      +---+---+---+
      | S       E |
      +---+   +---+
      |           |
      +   +---+   +
      |   ${wall}       |
      +---+---+---+`)
  const traced = (wall: string) => chancesOfWaste(withWall(wall)).filter(Boolean).length
  expect([traced('|'), traced(' ')]).toEqual([1, 6])
})

it('lights the same traps among blocks, with the doorways between their rooms', () => {
  const walls = make({ level: 'hard', rows: 10 })
  const sumOf = (maze) => chancesOfWaste(maze).reduce((sum, chance) => sum + chance)
  expect(sumOf(toBlocks(walls))).toBeCloseTo(2 * sumOf(walls), 3)
})

it('takes the easier end', () => {
  const maze = make({ algorithm: 'depth-first' })
  const reversed = { ...maze, start: maze.ends[0], ends: [maze.start] }
  expect(measureDifficulty(reversed)!.score).toBe(measureDifficulty(maze)!.score)
})

it('calls a long route with no fork easy', () => {
  expect(measureDifficulty(make({ rows: 1, cols: 400, level: 'any' }))).toMatchObject({
    score: 400,
    level: 'easy',
    stars: 1,
  })
})

it.each(SHAPES)('calls an open %s field easy, wherever its end is', (shape) => {
  const field = blankOf({ size: { shape, rows: 15, cols: 15 }, style: 'walls' })
  for (let end = 1; end < field.cells.length; end += 7) {
    const maze = { ...field, ends: [end] }
    const { decisions, level } = measureDifficulty(maze)!
    expect(level).toBe('easy')
    // Triangles, and organic cells at the rim, have so few neighbours that a strip of open floor can lie wholly behind one room.
    expect(decisions).toBeLessThanOrEqual({ triangle: 2, organic: 3 }[shape] ?? 0)
  }
})

it('scores blocks in rooms, with their decisions on the rooms’ blocks', () => {
  const walls = make({ level: 'hard', rows: 12 })
  const { decisionCells, ...measures } = measureDifficulty(walls)!
  for (const blocks of [toBlocks(walls), make({ level: 'hard', rows: 12, style: 'blocks' })]) {
    const inBlocks = measureDifficulty(blocks)!
    expect(inBlocks).toMatchObject(measures)
    expect(positionsOf(blocks, inBlocks.decisionCells)).toEqual(
      positionsOf(walls, decisionCells).map(([row, col]) => [2 * row + 1, 2 * col + 1]),
    )
  }
})

it('is null exactly where there is no route, and otherwise lies between the route and a tour of all the rooms', async () => {
  await fc.assert(
    fc.property(anyMaze(9), (maze) => {
      const [difficulty, steps] = [measureDifficulty(maze), fewestSteps(maze)]
      expect(difficulty === null).toBe(steps === Infinity)
      if (!difficulty || maze.style === 'blocks') return
      expect(difficulty.score).toBeGreaterThan(steps)
      expect(difficulty.score).toBeLessThanOrEqual(2 * difficulty.rooms)
    }),
    { numRuns: 1000 },
  )
})

it.each([{}, { level: 'expert', rows: 12, count: 3 }, { weave: 50 }, { shape: 'hex' }])(
  'agrees with a simulated pencil on %o',
  (settings) => {
    const errors = makeMany({ algorithm: 'depth-first', count: 15, ...settings }).map((maze) =>
      Math.abs(measureDifficulty(maze)!.score / walk(sheetOf(maze), { ...PENCILS.leaning, noise: 3 }).travel - 1),
    )
    expect(errors.sort((a, b) => a - b)[errors.length >> 1]).toBeLessThan(0.12)
  },
)
