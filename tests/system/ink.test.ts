import { describe, expect, it } from 'vitest'
import { askedFigure } from '@shared/figure/asked-figure'
import { SUBJECTS } from '@shared/figure/gallery/subjects'
import { generate } from '@shared/generate/generate'
import type { Settings } from '@shared/generate/settings'
import { DRAWING_STYLE_NAMES, WALL_WIDTHS } from '@shared/maze/look'
import { SHAPES } from '@shared/maze/shapes/list'
import { inkFaults } from '../support/ink'
import { jobContext } from '../support/job-context'

/** `INK_ROUND` gives every subject other seeds, cells and styles. */
const ROUND = Number(process.env.INK_ROUND ?? 0)
const SEEDS = 3

const IN_FIGURES: Partial<Settings>[] = [
  ...SHAPES.map((shape) => ({ shape })),
  { shape: 'organic' },
  { shape: 'square', weave: 50 },
]
const inTurn = <Item>(items: readonly Item[], turn: number): Item => items[turn % items.length]

async function expectRightInk(settings: Settings, turn: number) {
  // The mazes of a set share their mesh, which is the dear part.
  for (const [index, maze] of generate({ ...settings, count: SEEDS }, jobContext).entries()) {
    const style = inTurn(DRAWING_STYLE_NAMES, turn + index)
    const { shape, level, weave, seed } = maze.recipe!
    expect.soft(await inkFaults(maze, { style }), JSON.stringify({ shape, level, weave, seed, style })).toEqual([])
  }
}

describe('the ink of a maze in', () => {
  it.each(SUBJECTS.map(({ name }, index) => [name, index + ROUND] as const))('%s', async (subject, turn) => {
    const outline = await askedFigure({ subject }, jobContext)
    const level = inTurn(['easy', 'medium', 'easy'] as const, turn)
    await expectRightInk({ seed: turn, level, outline, ...inTurn(IN_FIGURES, turn) }, turn)
  })

  it.each(
    ['Mia', 'Anna Sofía'].flatMap((text) =>
      SHAPES.filter((shape) => shape !== 'circle').map((shape) => [text, shape] as const),
    ),
  )('the name %s, on %s cells', async (text, shape) =>
    expectRightInk(
      { seed: ROUND, level: 'easy', shape, outline: await askedFigure({ text }, jobContext) },
      ROUND + text.length,
    ),
  )
})

it.each<Partial<Settings>>([...SHAPES.map((shape) => ({ shape })), { style: 'blocks' }, { weave: 100 }])(
  'the ink of a plain maze is right in every style, with usual and thick walls: %j',
  async (settings) => {
    for (const maze of generate({ seed: ROUND, level: 'medium', count: SEEDS, ...settings }, jobContext)) {
      for (const style of DRAWING_STYLE_NAMES) {
        for (const wallWidth of [0.12, WALL_WIDTHS.most / 2])
          expect.soft(await inkFaults(maze, { style, wallWidth }), `${style} ${wallWidth}`).toEqual([])
      }
    }
  },
)
