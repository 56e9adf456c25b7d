import { expect, it } from 'vitest'
import { askedFigure } from '@shared/figure/asked-figure'
import type { Lettering } from '@shared/figure/lettering/typeface'
import { areaOfRing, grown, partsOf } from '@shared/figure/region'
import { placed } from '@shared/generate/fit/fit'
import { generate } from '@shared/generate/generate'
import type { Box } from '@shared/maze/geometry'
import { jobContext } from '../../support/job-context'

const set = async (text: string, more: Partial<Lettering> = {}) =>
  (await askedFigure({ text, ...more }, jobContext)).figure
const BLOCK = [[0, -70, 50, -70, 50, 0, 0, 0]]

it.each([
  ['Matthew', 7, 2],
  ['Anna Sofía', 10, 4],
  ['Tyffe', 5, 1],
])('“%s” has %i parts that stand well apart, and %i open counters', async (text, parts, counters) => {
  const swollen = grown((await set(text)).body, 0.3)
  expect(partsOf(swollen)).toHaveLength(parts)
  expect(swollen.filter((ring) => areaOfRing(ring) < 0)).toHaveLength(counters)
})

it.each([
  ['Matthew', [7]],
  ['Anna Sofía', [4, 5]],
  ['Al B', [3]],
  ['Marie-Claire', [6, 6]],
  ['Wolfeschlegelstein', [9, 9]],
])('“%s” breaks into lines of %j letters', async (text, lengths) => {
  const letters = (await set(text)).letters!
  const starts = [...letters.keys()].filter((at) => at === 0 || letters[at].left < letters[at - 1].left)
  expect(starts.map((start, line) => (starts[line + 1] ?? letters.length) - start)).toEqual(lengths)
})

it('sets Greek, Cyrillic, an emoji, and an accent that was typed apart', async () => {
  expect((await set('Σοφία ❤️ Юля')).letters).toHaveLength(9)
  expect(await set('Zoe\u0308')).toEqual(await set('Zoë'))
})

it('takes what its fonts lack from tracings, and lists letters from the right where they are written so', async () => {
  for (const [text, traced] of [
    ['שר', { ש: BLOCK, ר: BLOCK }],
    ['مح', { مح: BLOCK }],
  ] as const) {
    const [first, second] = (await set(text, { traced })).letters!
    expect(first.left).toBeGreaterThan(second.left)
  }
})

it('names what it cannot set', async () => {
  await expect(set('Li 小明')).rejects.toThrow('No font here has 小, 明. Name one that does with --font FILE')
  await expect(set('小明', { traced: { 小: BLOCK, 明: [] } })).rejects.toThrow('No font on this computer has 明.')
  await expect(set(' \u200b\n')).rejects.toThrow('The text is empty.')
  await expect(set('a'.repeat(41))).rejects.toThrow('The text has 41 characters, and at most 40 fit.')
})

it.each(['Matthew', 'Anna Sofía'])('an easy “%s” has rooms in every letter', { tags: 'long' }, async (text) => {
  const outline = await askedFigure({ text }, jobContext)
  const [maze] = generate({ seed: 1, level: 'easy', outline }, jobContext)
  const holdsRoom = ({ left, top, right, bottom }: Box) =>
    maze.mesh!.middles.some(([, x, y]) => x > left && x < right && y > top && y < bottom)
  expect(placed(outline.figure, maze).letters!.filter((letter) => !holdsRoom(letter))).toEqual([])
})
