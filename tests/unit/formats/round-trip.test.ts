import { decode } from 'fast-png'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { FORMATS, DATA_FORMATS } from '@shared/formats/formats'
import { refusalOf } from '@shared/formats/refusal'
import { write } from '@shared/formats/write'
import { toBlocks, toWalls } from '@shared/maze/blocks'
import { OUTSIDE, SOLID } from '@shared/maze/cell'
import { blankMaze } from '@shared/maze/maze'
import { anyMaze, blocksFrom } from '../../support/mazes'
import { layout, open, save } from './support'

/** All that a format other than our own keeps. */
function keptBy(format, maze) {
  const { holds } = FORMATS[format]
  const { style, rows, cols, cells, start, ends } =
    holds === 'blocks' ? toBlocks(maze) : holds === 'walls' ? toWalls(maze) : maze
  const endpoints = format !== 'movingai' && { start, ends: ends.toSorted() }
  return { style, rows, cols, cells: cells.map((byte) => (byte === OUTSIDE ? SOLID : byte)), ...endpoints }
}

it.each(DATA_FORMATS)('%s comes back as the same mazes, with no doubt', async (format) => {
  const mazes = fc.array(anyMaze(8), { minLength: 1, maxLength: FORMATS[format].holdsSeveral ? 2 : 1 })
  const isHeld = (list) =>
    !refusalOf(format, list) && list.every((maze) => !keptBy(format, maze).ends?.includes(keptBy(format, maze).start))
  await fc.assert(
    fc.asyncProperty(mazes.filter(isHeld), async (list) => {
      const [{ bytes, changes }] = await write({ format, mazes: list, layout })
      const file = Buffer.from(bytes)
      // Where the writer has said that a missing start or end will be supplied, they are not compared.
      const kept = (maze) => ({
        ...keptBy(format, maze),
        ...(/missing start/.test(`${changes}`) && { start: 0, ends: [] }),
      })
      const reading = await open(file).catch((error) => expect.fail(`${error}\n${file}`))
      // A first row of 0 1 2 3 is a fair doubt, whoever wrote it.
      expect(
        reading.doubts.filter(({ remedy }) => remedy !== 'labels'),
        `${file}`,
      ).toEqual([])
      expect(reading.mazes.map(kept), `${file}`).toEqual(list.map(kept))
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  )
})

it.each(['matrix', 'csv', 'json', 'python', 'text'])('%s holds a single row, and a single column', async (format) => {
  for (const maze of ['2 0 1 0 3', '2 3', '2 / 0 / 3', '0 0 0'].map(blocksFrom)) {
    expect((await open(await save(format, maze))).mazes).toEqual([maze])
  }
})

it('writes a matrix with spaces between its numbers', async () => {
  expect(String(await save('matrix', blocksFrom('2 0 1 0 3 / 1 0 0 0 1')))).toBe('2 0 1 0 3\n1 0 0 0 1\n')
})

it('says why a format cannot hold a maze', async () => {
  await expect(save('matrix', blankMaze({ shape: 'circle', rows: 3, cols: 0 }, 'walls'))).rejects.toThrow(
    'holds square cells only, not a circle',
  )
  await expect(save('micromouse-text', blocksFrom('2 0 / 0 3'))).rejects.toThrow('holds thin walls')
})

it.each([
  ['matrix', blocksFrom('2 0 1 / 1 0 3'), []],
  ['maze', { ...blankMaze({ shape: 'square', rows: 2, cols: 2 }, 'walls'), title: 'Mine' }, []],
  ['csv', { ...blankMaze({ shape: 'square', rows: 2, cols: 2 }, 'walls'), title: 'Mine' }, [/become blocks/, /Titles/]],
  ['movingai', blocksFrom('2 0 1 / 1 0 3'), [/start and the end are left out/]],
  ['json', blocksFrom('1 0 1 / 1 0 1 / 1 0 1'), [/gaps in the border/]],
  ['micromouse-text', blocksFrom('1 2 1 1 1 / 1 0 0 3 1 / 1 1 1 1 1'), [/become thin walls/, /doorway/]],
  ['micromouse-text', { ...blankMaze({ shape: 'square', rows: 4, cols: 4 }, 'walls'), ends: [] }, [/contest/]],
  ['text', { ...blocksFrom('2 3 1'), cells: Uint8Array.of(2, 8, OUTSIDE) }, [/outside the outline/]],
])('%s says what it changes (%#)', async (format, maze, changes) => {
  const [file] = await write({ format, mazes: [maze], layout })
  expect(file.changes).toEqual(changes.map((change) => expect.stringMatching(change)))
})

it('refuses to put the start and the end into one room', async () => {
  await expect(save('micromouse-text', blocksFrom('1 2 1 / 1 3 1 / 1 1 1'))).rejects.toThrow('would share a room')
})

it('writes columns that come in pairs so that they are not read back as wide cells', async () => {
  const maze = blocksFrom('1 1 1 1 1 1 1 1 / 1 1 2 0 1 1 0 0 / 0 0 0 0 1 1 0 0 / 1 1 0 0 0 0 3 0 / 0 0 1 1 0 0 1 1')
  expect(await open(await save('text', maze))).toMatchObject({ mazes: [maze], doubts: [] })
})

it('writes a Tiled map whose tileset describes the picture beside it', async () => {
  const [file, tiles] = await write({ format: 'tiled', mazes: [blocksFrom('2 0 1 / 1 0 3')], layout })
  const { width, height, layers, tilesets } = JSON.parse(Buffer.from(file.bytes).toString())
  const picture = decode(tiles.bytes)
  expect([width, height, layers[0].data]).toEqual([3, 2, [3, 1, 2, 2, 1, 4]])
  expect(tilesets[0]).toMatchObject({ image: tiles.name, imagewidth: picture.width, imageheight: picture.height })
})
