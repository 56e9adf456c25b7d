import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { toBlocks } from '@shared/maze/blocks'
import { blankMaze } from '@shared/maze/maze'
import { SHAPES } from '@shared/maze/shapes/list'
import { fewestSteps } from '../../support/brute-force'
import { anyMaze, positionsOf, wallsFrom } from '../../support/mazes'
import { roomsTraced, WALKERS } from '../../support/walkers'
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

it('takes the easier end', () => {
  const maze = make({ algorithm: 'depth-first' })
  const reversed = { ...maze, start: maze.ends[0], ends: [maze.start] }
  expect(measureDifficulty(reversed)!.score).toBe(measureDifficulty(maze)!.score)
})

it('calls a long route with no fork easy', () => {
  expect(measureDifficulty(make({ rows: 1, cols: 400, level: 'any' }))).toMatchObject({ score: 400, level: 'easy' })
})

it.each(SHAPES)('calls an open %s field easy, wherever its end is', (shape) => {
  const field = blankMaze({ shape, rows: 15, cols: 15 }, 'walls')
  for (let end = 1; end < field.cells.length; end += 7) {
    const maze = { ...field, ends: [end] }
    const { decisions, level } = measureDifficulty(maze)!
    expect(level).toBe('easy')
    // Triangles have so few neighbours that a strip of open floor can lie wholly behind one room.
    expect(decisions).toBeLessThanOrEqual(shape === 'triangle' ? 2 : 0)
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

it('is null exactly where there is no route, and otherwise lies between the route and all the rooms', async () => {
  await fc.assert(
    fc.property(anyMaze(9), (maze) => {
      const [difficulty, steps] = [measureDifficulty(maze), fewestSteps(maze)]
      expect(difficulty === null).toBe(steps === Infinity)
      if (!difficulty || maze.style === 'blocks') return
      expect(difficulty.score).toBeGreaterThan(steps)
      expect(difficulty.score).toBeLessThanOrEqual(difficulty.rooms)
    }),
    { numRuns: 1000 },
  )
})

it.each([{}, { loops: 10 }, { weave: 50 }, { shape: 'hex' }])(
  'agrees with a simulated pencil on plain mazes %o',
  (settings) => {
    const errors = makeMany({ algorithm: 'depth-first', count: 20, ...settings }).map((maze) =>
      Math.abs(measureDifficulty(maze)!.score / roomsTraced(maze, WALKERS.greedy) - 1),
    )
    expect(errors.sort((a, b) => a - b)[10]).toBeLessThan('loops' in settings ? 0.3 : 0.12)
  },
)
