import { describe, expect, it } from 'vitest'
import { exportDocument } from '@shared/formats/export-document'
import { askedFigure } from '@shared/figure/asked-figure'
import { generate } from '@shared/generate/generate'
import { isFloor } from '@shared/maze/cell'
import { solve } from '@shared/solve/solve'
import { jobContext } from '../support/job-context'
import { blocksFrom } from '../support/mazes'
import { context, digitsOf, layout, open, readClearly } from '../unit/formats/support'

// At their full size, these pictures take a minute to draw and read.

const generated = (settings) => generate({ level: 'any', rows: 7, cols: 11, seed: 1, ...settings }, context)[0]

describe.each(['png', 'svg'] as const)('our own %s', (format) => {
  const exported = async (maze, options = {}) =>
    (await exportDocument({ mazes: [maze], layout }, format, options, context)).files.at(-1)!.bytes

  it.each([
    { rows: 20, cols: 20 },
    { rows: 60, cols: 45 },
    { rows: 9, cols: 12, style: 'blocks' },
  ])('opens with the same cells, start and end: %j', async (settings) => {
    const maze = generated(settings)
    const { cells, start, ends, style } = maze
    expect((await open(await exported(maze))).mazes).toMatchObject([{ cells, start, ends, style }])
  })
  it.each([
    {},
    { style: 'blocks' },
    { endpoints: 'centre' },
    { endpoints: 'farthest' },
    { start: [6, 10], end: [0, 0] },
    { rows: 1, cols: 2 },
    { rows: 2, cols: 2 },
  ])('comes back as the same maze: %j', async (settings) => {
    const maze = generated(settings)
    expect(await readClearly(await exported(maze))).toBe(digitsOf(maze))
  })
  it.each(['20100 / 10101 / 00001 / 11011 / 00003', '20103 / 10001'])(
    'of blocks with no border, %s, comes back without its frame',
    async (digits) => {
      expect(await readClearly(await exported(blocksFrom(digits)))).toBe(digits)
    },
  )
  it('of a weave is never taken for a flat maze', async () => {
    for (const seed of [1, 3])
      await expect(readClearly(await exported(generated({ seed, rows: 9, cols: 12, weave: 60 })))).rejects.toThrow(
        /outlines|unclear|No square grid/,
      )
  })
  it('comes back from its answer, with a title', async () => {
    expect(await readClearly(await exported(generated({}), { answers: 'back', title: 'Week 3' }))).toBe(
      digitsOf(generated({})),
    )
  })
  it.each([
    ['heart', 'walls'],
    ['heart', 'blocks'],
    ['star', 'walls'],
    ['cat', 'walls'],
  ])('of a %s painted in %s keeps its route', async (subject, style) => {
    const stepped = generated({
      style: 'blocks',
      rows: 18,
      cols: 18,
      outline: await askedFigure({ subject }, jobContext),
    })
    const maze = generated({ style, outline: { kind: 'painted', maze: stepped } })
    const { mazes, doubts } = await open(await exported(maze))
    const facts = (maze) => [
      maze.style,
      maze.cells.filter(isFloor).length,
      solve({ maze, solver: 'shortest' }).route!.length,
    ]
    expect([facts(mazes[0]), doubts]).toEqual([facts(maze), []])
  })
  it.each(['house', '🎁', 'cat'])('in the curves of a %s is refused, and not taken for a grid', async (subject) => {
    const maze = generated({ rows: 18, cols: 18, outline: await askedFigure({ subject }, jobContext) })
    await expect(open(await exported(maze))).rejects.toThrow('No square grid was found')
  })
  it.each([{ shape: 'organic' }, { shape: 'circle' }, { shape: 'hex' }, { shape: 'triangle' }])(
    'with %j is refused',
    async (settings) => {
      await expect(open(await exported(generated(settings)))).rejects.toThrow('No square grid was found')
    },
  )
})
