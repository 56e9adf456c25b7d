import { describe, expect, it } from 'vitest'
import { generate } from '@shared/generate/generate'
import type { Settings } from '@shared/generate/settings'
import { DRAWING_STYLE_NAMES } from '@shared/maze/look'
import { inkFaults, type Damage } from '../../support/ink'
import { jobContext } from '../../support/job-context'
import { BADGE, wallsFrom } from '../../support/mazes'

const outline = { kind: 'figure', figure: BADGE } as const
const SAMPLE: Record<string, Partial<Settings>> = {
  hexagons: { shape: 'hex' },
  'a circle': { shape: 'circle', rows: 5, cols: undefined },
  blocks: { style: 'blocks', rows: 5, cols: 5 },
  'triangles in a figure': { shape: 'triangle', rows: 9, cols: 15, outline },
  'organic cells in a figure': { shape: 'organic', rows: 12, cols: 12, outline },
  'crossings in a figure': { weave: 100, rows: 16, cols: 16, outline },
}

it.each(Object.keys(SAMPLE))('the ink of %s is right in every style', async (name) => {
  const [maze] = generate({ seed: 1, level: 'any', rows: 8, cols: 8, ...SAMPLE[name] }, jobContext)
  for (const style of DRAWING_STYLE_NAMES) expect(await inkFaults(maze, { style }), style).toEqual([])
})

describe('the test of the ink', () => {
  const maze = wallsFrom(
    `+---+---+---+---+
     | S             |
     +---+---+---+   +
     |               |
     +   +---+---+---+
     |               |
     +   +---+---+   +
     |           | E |
     +---+---+---+---+`,
  )
  const line = (path: string, colour: string, width = 0.2) =>
    `<path d="${path}" stroke="${colour}" stroke-width="${width}"/>`

  it.each<[string, Damage, string[]]>([
    ['nothing', {}, []],
    ['a crack in the rim', { walls: line('M1.4 4h0.15', 'white') }, ['leak']],
    ['a crack between two stretches of the answer', { walls: line('M1.4 2h0.15', 'white') }, ['second way']],
    ['a wall across a dead end', { walls: line('M2 3v1', 'black') }, ['narrow']],
    ['a door of a fifth of a cell', { walls: line('M2 3v0.74', 'black') }, ['narrow']],
    ['a wall across the answer', { walls: line('M2 1v1', 'black') }, ['touch', 'blocked', 'blocked', 'narrow']],
    [
      'a choked opening',
      { walls: line('M0 -0.5h1.2', 'black', 0.1) + line('M0 0v-0.5M1 0v-0.3', 'black') },
      ['blocked'],
    ],
    ['an answer that grazes a wall', { answer: line('M2 0.5v0.5', '#4b94fa') }, ['touch']],
    ['a gap in the answer', { answer: line('M2 1v1', 'white') }, ['broken answer']],
  ])('finds %s', async (_, damage, faults) => {
    expect((await inkFaults(maze, {}, damage)).map(({ is }) => is)).toEqual(faults)
  })
})
