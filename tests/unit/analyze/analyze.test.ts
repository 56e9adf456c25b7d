import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { highlight } from '@shared/analyze/highlight'
import { REPAIRS } from '@shared/repair/kinds'
import { wordVerdict } from '@shared/analyze/verdict'
import { CROSSING_BYTE, isWalkable, NO_CELL } from '@shared/maze/cell'
import { cellsReached, countSolutions, fewestSteps, placesNextTo, stepsFrom } from '../../support/brute-force'
import { anyMaze, blocksFrom, wallsFrom } from '../../support/mazes'

const verdictOf = (maze) => wordVerdict(maze, analyze({ maze }))
const lit = (maze, kind) => [...highlight({ maze, kind }).cells].flatMap((value, cell) => (value === 255 ? [cell] : []))
const floorOf = (maze) => [...maze.cells.keys()].filter((cell) => isWalkable(maze.cells[cell]))
const placesOf = (maze) =>
  floorOf(maze).flatMap((cell) => (maze.cells[cell] === CROSSING_BYTE ? [cell, cell + maze.cells.length] : [cell]))

function isOnLoop(maze, place) {
  return placesNextTo(maze, place).some((first) => {
    const seen = new Set([first])
    for (const at of seen) for (const next of placesNextTo(maze, at)) if (at !== first || next !== place) seen.add(next)
    return seen.has(place)
  })
}

it('agrees with brute force on any maze', async () => {
  const verdicts = new Set()
  const check = (maze) => {
    const places = placesOf(maze)
    const passages = places.flatMap((place) => placesNextTo(maze, place)).length / 2
    const parts = new Set(places.map((place) => Math.min(...stepsFrom(maze, place).keys()))).size
    const reached = cellsReached(maze)
    const sealed = floorOf(maze).filter((cell) => !reached.has(cell))
    const tips = places.filter((at) => placesNextTo(maze, at).length === 1 && ![maze.start, ...maze.ends].includes(at))
    const solutions = ['none', 'one', 'several'][countSolutions(maze)]
    const analysis = analyze({ maze })
    verdicts.add(solutions)
    expect(analysis).toMatchObject({
      solutions,
      steps: solutions === 'none' ? null : fewestSteps(maze),
      unreachable: sealed.length,
      loops: passages - places.length + parts,
      deadEnds: tips.length,
    })
    expect(analysis.level === null).toBe(solutions === 'none')
    expect(lit(maze, 'unreachable')).toEqual(sealed)
    expect(lit(maze, 'deadEnds')).toEqual(tips)
    const onLoops = places.filter((place) => isOnLoop(maze, place)).map((place) => place % maze.cells.length)
    expect(lit(maze, 'loops')).toEqual([...new Set(onLoops)])
    expect(highlight({ maze, kind: 'distance' }).farthest).toBe(Math.max(...stepsFrom(maze).values()))
  }
  await fc.assert(fc.property(anyMaze(), check), { numRuns: 1000 })
  expect(verdicts.size).toBe(3)
})

it('does not count a loop off to the side as a second solution', () => {
  const maze = wallsFrom(`
    +---+---+---+
    | S       E |
    +---+   +---+
    |       |   |
    +   +   +   +
    |       |   |
    +---+---+---+`)
  expect(analyze({ maze })).toMatchObject({ solutions: 'one', steps: 2, loops: 1, unreachable: 2, deadEnds: 2 })
})

it('counts a second end as a second solution only if it is not behind the first', () => {
  expect(verdictOf(blocksFrom('2 0 3 3'))).toBe('One solution · 2 steps')
  expect(verdictOf(blocksFrom('3 2 0 3'))).toBe('Several solutions · shortest 1 step')
})

it('words every verdict', () => {
  expect(verdictOf(blocksFrom(`2${'0'.repeat(1233)}3`))).toBe('One solution · 1,234 steps')
  expect(verdictOf(blocksFrom('2 0 / 0 3'))).toBe('Several solutions · shortest 2 steps')
  expect(verdictOf({ ...blocksFrom('0 2 0'), ends: [1] })).toBe('One solution · 0 steps')
  expect(verdictOf(blocksFrom('2 1 3'))).toBe('No solution')
  expect(verdictOf(blocksFrom('0 3'))).toBe('Place a start')
  expect(verdictOf(blocksFrom('2 0'))).toBe('Place an end')
  expect(wordVerdict(blocksFrom('2 3'), null)).toBe('Checking…')
})

it('says what it can about a maze with no start', () => {
  const maze = { ...blocksFrom('0 0 0 / 0 0 1'), start: NO_CELL }
  const unknown = { solutions: null, steps: null, unreachable: null, decisions: null, score: null, level: null }
  expect(analyze({ maze })).toEqual({ ...unknown, waste: null, costlyTurns: null, stars: null, loops: 1, deadEnds: 1 })
  expect(['unreachable', 'distance', 'decisions', 'traps'].flatMap((kind) => lit(maze, kind))).toEqual([])
})

it('shades distance from 1 to 255', () => {
  const { cells, farthest } = highlight({ maze: blocksFrom('0 2 0 0 1 0'), kind: 'distance' })
  expect([[...cells], farthest]).toEqual([[128, 1, 128, 255, 0, 0], 2])
})

it('lights the fork of a deep branch as a decision', () => {
  const maze = wallsFrom(`
    +---+---+---+---+---+
    | S               E |
    +---+   +---+---+---+
    |   |               |
    +   +---+---+---+   +
    |                   |
    +---+---+---+---+---+`)
  expect([lit(maze, 'decisions'), analyze({ maze }).decisions]).toEqual([[1], 1])
})

it('offers the repairs that apply', () => {
  const offered = (picture) =>
    REPAIRS.filter(({ applies }) => applies(analyze({ maze: blocksFrom(picture) }))).map(({ kind }) => kind)
  expect(offered('2 1 3')).toEqual(['make-solvable', 'connect'])
  expect(offered('2 0 / 0 3')).toEqual(['leave-one-solution'])
  expect(offered('2 0 3')).toEqual(['harder'])
  expect(offered('0 0 3')).toEqual([])
})
