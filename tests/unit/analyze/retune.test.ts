import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { InputError } from '@shared/base/input-error'
import { blankMaze, copyMaze } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { retune } from '@shared/repair/retune'
import { anyMaze, blocksFrom } from '../../support/mazes'
import { faultsOf, make, PERFECT } from '../generate/make'

const scoreOf = (maze) => measureDifficulty(maze)!.score

it.each([{}, { style: 'blocks' }, { shape: 'circle', rows: 11 }, { shape: 'triangle' }, { weave: 50 }])(
  'moves a medium maze %o well either way, keeping one solution and most walls',
  (settings) => {
    const maze = make(settings)
    const [easier, harder] = (['easier', 'harder'] as const).map((direction) => retune(maze, direction, 1))
    expect(scoreOf(easier)).toBeLessThan(0.8 * scoreOf(maze))
    expect(scoreOf(harder)).toBeGreaterThan(1.2 * scoreOf(maze))
    for (const next of [easier, harder]) {
      expect(faultsOf(next)).toEqual(PERFECT)
      expect(next.cells.filter((byte, cell) => byte !== maze.cells[cell]).length).toBeLessThan(0.3 * maze.cells.length)
    }
  },
)

it.each(['walls', 'blocks'])('leads a maze of %s from easy to expert and back, always with one solution', (style) => {
  let maze = make({ level: 'easy', rows: 14, style })
  for (const [direction, sign, last] of [
    ['harder', 1, 'expert'],
    ['easier', -1, 'easy'],
  ] as const) {
    const levels = new Set()
    for (let steps = 0; !levels.has(last); steps++) {
      expect(steps).toBeLessThan(8)
      const next = retune(maze, direction, steps)
      expect(Math.sign(measureDifficulty(next)!.waste - measureDifficulty(maze)!.waste)).toBe(sign)
      expect(analyze({ maze: next })).toMatchObject({ solutions: 'one', unreachable: 0 })
      levels.add(measureDifficulty((maze = next))!.level)
    }
    expect(levels).toContain('medium')
  }
})

it.each(['walls', 'blocks'] as const)(
  'makes an open field of %s harder, and says that it cannot be easier',
  (style) => {
    const field = blankMaze({ shape: 'square', rows: 14, cols: 14 }, style)
    const harder = retune(field, 'harder', 1)
    expect(scoreOf(harder)).toBeGreaterThan(1.3 * scoreOf(field))
    expect(faultsOf(harder).sealed).toBe(0)
    expect(() => retune(field, 'easier', 1)).toThrow(/No way was found to make this maze easier/)
  },
)

it('cuts through a thick wall of blocks that lie on no lattice', () => {
  const maze = blocksFrom('1111111 / 1001001 / 1201031 / 1001001 / 1001001 / 1001001 / 1000001 / 1000001 / 1111111')
  expect(scoreOf(retune(maze, 'easier', 1))).toBeLessThan(scoreOf(maze) - 3)
})

it('moves the score of any maze the right way and seals nothing off, or says why not', { tags: 'long' }, async () => {
  let moved = 0
  await fc.assert(
    fc.property(anyMaze(8), fc.constantFrom('easier', 'harder'), (maze, direction) => {
      const original = copyMaze(maze)
      let next
      try {
        next = retune(maze, direction, 1)
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError)
      }
      moved++
      expect(maze).toEqual(original)
      expect(brokenRule(next)).toBeNull()
      expect([next.start, next.ends]).toEqual([maze.start, maze.ends])
      expect(Math.sign(scoreOf(next) - scoreOf(maze))).toBe(direction === 'harder' ? 1 : -1)
      expect(faultsOf(next).sealed).toBeLessThanOrEqual(faultsOf(maze).sealed)
    }),
    { numRuns: 600 },
  )
  expect(moved).toBeGreaterThan(100)
})
