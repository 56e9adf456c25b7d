import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { encodeMazeFile, mazeFileParts } from '@shared/formats/maze-file'
import { CROSSING_BYTE, OUTSIDE, SOLID } from '@shared/maze/cell'
import { blankMaze, createMaze } from '@shared/maze/maze'
import { solve } from '@shared/solve/solve'
import { anyMaze, blocksFrom } from '../../support/mazes'
import { layout, open, save } from './support'

it('keeps every maze, title and page setting', () =>
  fc.assert(
    fc.property(
      fc.array(anyMaze(), { minLength: 1, maxLength: 3 }),
      fc.string({ unit: 'binary' }),
      async (list, title) => {
        const document = { mazes: list.map((maze) => ({ ...maze, title })), layout: { ...layout, landscape: true } }
        expect(await open(encodeMazeFile(document))).toEqual({ ...document, format: 'maze', doubts: [] })
      },
    ),
  ))

it('begins with its name and version, and has a row to a line', async () => {
  const text = String(await save('maze', blocksFrom('2 0 1 0 3 / 1 0 0 0 1')))
  expect(text).toMatch(/^\{"format": "mazewright", "version": 2/)
  expect(text).toContain('\n    "..#..",\n    "#...#"\n')
  expect(JSON.parse(text).mazes[0]).toMatchObject({ rows: 2, cols: 5, start: [0, 0], ends: [[0, 4]] })
})

it('spends about a byte a cell even on a single column, so that any document fits the limit on files', async () => {
  const maze = createMaze({ shape: 'square', rows: 1_000_001, cols: 1 })
  const file = await save('maze', maze)
  expect(file.length).toBeLessThan(1.1 * maze.rows)
  expect((await open(file)).mazes[0].rows).toBe(maze.rows)
})

it.each([
  { shape: 'square', rows: 1500, cols: 1501 },
  { shape: 'circle', rows: 900, cols: 1 },
] as const)('writes a large $shape maze in parts that join up', { tags: 'long' }, async (size) => {
  const maze = blankMaze(size, 'walls')
  const parts = [...mazeFileParts({ mazes: [maze], layout })]
  expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(maze.cells.length)
  expect(Buffer.compare((await open(Buffer.concat(parts))).mazes[0].cells, maze.cells)).toBe(0)
})

// Never write this fixture again: it stands for the files that people already have.
describe('version 1', () => {
  const text = readFileSync('tests/fixtures/version-1.maze', 'utf8')

  it('opens with every feature', async () => {
    const { mazes, layout } = await open(text)
    const steps = (maze) => (maze.start < 0 ? null : solve({ maze, solver: 'shortest' }).route!.length - 1)
    expect(mazes.map((maze) => [maze.title, maze.shape, maze.style, maze.rows, maze.cols, steps(maze)])).toEqual([
      ['Squares “quoted” \\ 迷路', 'square', 'walls', 4, 5, 9],
      ['Blocks', 'square', 'blocks', 5, 7, 8],
      ['Hexagons', 'hex', 'walls', 4, 5, 6],
      ['Triangles', 'triangle', 'walls', 4, 5, 18],
      ['Circle', 'circle', 'walls', 4, 24, 23],
      ['Weave', 'square', 'walls', 6, 6, 10],
      ['Heart', 'square', 'walls', 8, 8, 13],
      ['Mask', 'square', 'walls', 2, 3, 3],
      ['Ramp', 'square', 'walls', 4, 4, 8],
      ['Two ends, and a solid room', 'square', 'walls', 2, 3, 3],
      ['No start or end', 'square', 'blocks', 2, 3, null],
    ])
    expect([mazes[5].cells[7], mazes[6].cells[0], mazes[9].cells[3], mazes[9].ends]).toEqual([
      CROSSING_BYTE,
      OUTSIDE,
      SOLID,
      [2, 5],
    ])
    const stored = JSON.parse(text)
    expect(layout).toMatchObject(stored.layout)
    expect(mazes.map(({ recipe }) => recipe)).toMatchObject(stored.mazes.map(({ recipe }) => recipe))
  })

  it('opens after a tool has sorted and indented it, and Windows has saved it', async () => {
    const { mazes, layout, version, format } = JSON.parse(text)
    const resaved = `\ufeff${JSON.stringify({ layout, mazes, version, format }, null, 4).replaceAll('\n', '\r\n')}`
    expect(await open(Buffer.from(resaved, 'utf16le'))).toEqual(await open(text))
  })

  it.each([
    ['"version": 1', '"version": 3, "future": true', 'newer Mazewright, in version 3'],
    ['"6c2ac"', '"6c2a"', 'Maze 1 is damaged: row 1 has 4 cells, not 5.'],
    ['"6c2ac",', '', 'its cells do not make 4 rows'],
    ['"6c2ac"', '"6c2a?"', '“?” in row 1 is not a cell'],
    ['"6c2ac"', '"4c2ac"', 'open from one side only'],
    ['"6c2ac"', '"7c2ac"', 'leads off the grid'],
    ['"6c2ac",', '"6c2ac"', 'line 9 is not valid JSON'],
    ['"start":[0,0]', '"start":[9,0]', 'outside the maze'],
    ['"shape":"hex"', '"shape":"star"', 'damaged at mazes.2.shape'],
    [/\]\}\n\]\}\n$/, '', 'ends too soon'],
  ])('with %s changed to %s is refused', (from, to, cause) =>
    expect(open(text.replace(from, to))).rejects.toThrow(cause),
  )
})
