import { describe, expect, it } from 'vitest'
import { silhouetteOf } from '@shared/figure/silhouette'
import { notesOn } from '@shared/generate/notes'
import { islandsOf } from '@shared/generate/outline/islands'
import { maskOf } from '@shared/generate/plot'
import { isFloor, OUTSIDE } from '@shared/maze/cell'
import { gridOf } from '@shared/maze/grid-of'
import { OUTLINE_NAMES } from '@shared/maze/recipe'
import { SHAPES } from '@shared/maze/shapes/list'
import { solve } from '@shared/solve/solve'
import { faultsOf, make, PERFECT, silhouetteFrom } from './make'

it('bridges two islands that do not touch, and says so', () => {
  const silhouette = silhouetteFrom('11...11 11...11 11...11')
  const maze = make({ rows: 3, cols: 7, outline: { kind: 'picture', silhouette } })
  expect(faultsOf(maze)).toEqual(PERFECT)
  expect(maze.cells.filter(isFloor)).toHaveLength(12 + 3)
  expect(notesOn([maze], {})[0]).toMatch(/2 separate parts.*bridges/)
})

it.each(SHAPES)('keeps each built-in outline in one piece on a fine %s grid', (shape) => {
  for (const outline of OUTLINE_NAMES) {
    for (const side of [97, 160, 311]) {
      const recipe = { shape, rows: side, cols: side, outline }
      expect(islandsOf(maskOf(recipe)!, gridOf(recipe)).length, `${outline} ${side}`).toBe(1)
    }
  }
})

it('refuses an outline that is empty, or too thin for the size', () => {
  const outline = (picture: string) => ({ kind: 'picture', silhouette: silhouetteFrom(picture) }) as const
  expect(() => make({ outline: outline('... ...') })).toThrow(/outline is empty/)
  expect(() => make({ rows: 2, outline: outline('1'.padEnd(40, '.') + '1') })).toThrow(/empty at this size/)
})

it('takes the outline of a maze of blocks, room for room', () => {
  const heart = make({ style: 'blocks', outline: { kind: 'built-in', name: 'heart' }, rows: 12 })
  const outside = ({ cells }) => cells.map((byte) => +(byte === OUTSIDE))
  expect(outside(make({ seed: 2, style: 'blocks', outline: { kind: 'painted', maze: heart } }))).toEqual(outside(heart))
})

describe('text', () => {
  // The second letter has a dot, which is nearer to the other letters than its body is.
  const word = `
    111.222.333
    111.....333
    111..2..333
    111..2..333
    111..2..333
    111..2..333
    111..2..333
    111..2..333
    111..2..333
    111..2..333
    111..2..333`
  const mirrored = word.replace(/[13]/g, (digit) => String(4 - Number(digit)))

  it.each([
    [word, 'square'],
    [word, 'hex'],
    [word, 'triangle'],
    [mirrored, 'square'],
  ] as const)('is run through letter by letter, with its dot as a branch (%#)', (picture, shape) => {
    for (const level of ['any', 'easy', 'hard'] as const) {
      const maze = make({ shape, level, outline: { kind: 'text', silhouette: silhouetteFrom(picture) } })
      const mask = maskOf(maze.recipe!)!
      const route = [...solve({ maze, solver: 'shortest' }).route]
      const letters = route.map((cell) => mask[cell]).join('')
      expect(letters).toMatch(/^1+0+2+0+3+$/)
      expect(route.filter((cell) => mask[cell] === 2 && cell < 0.12 * mask.length)).toEqual([])
      expect(faultsOf(maze)).toEqual(PERFECT)
    }
  })

  it('is made large enough for its thinnest stroke to be three rooms wide', () => {
    const maze = make({
      level: 'any',
      outline: { kind: 'text', silhouette: silhouetteFrom(word.replace(/\S+/g, (row) => row.repeat(6))) },
    })
    const lastRow = maskOf(maze.recipe!)!.subarray(-3 * maze.cols, -2 * maze.cols)
    expect(lastRow.filter((letter) => letter === 2).length).toBeGreaterThanOrEqual(6 * 3)
  })
})

describe('a silhouette', () => {
  const COLOURS = {
    w: [255, 255, 255, 255],
    k: [0, 0, 0, 255],
    y: [255, 230, 0, 255],
    g: [238, 240, 236, 255],
    _: [0, 0, 0, 0],
  }
  const of = (picture: string) => {
    const rows = picture.split(' ')
    const data = Uint8Array.from([...rows.join('')].flatMap((sign) => COLOURS[sign]))
    return silhouetteOf({ width: rows[0].length, height: rows.length, data }).pixels.join('')
  }

  it.each([
    ['black on white', 'www wkw www', '000010000'],
    ['white on black', 'kkk kwk kkk', '000010000'],
    ['yellow on noisy white', 'wgw gyw wwg', '000010000'],
    ['white on transparent', '___ _w_ ___', '000010000'],
    ['a tight crop', 'wkw kkk kkk', '010111111'],
    ['a ring, which keeps its hole', 'wwwww wkkkw wkwkw wkkkw wwwww', '0000001110010100111000000'],
  ])('is found in %s', (_, picture, pixels) => {
    expect(of(picture)).toBe(pixels)
  })

  it('fills a line drawing', () => {
    const line = (row: number, col: number) => Math.max(Math.abs(row - 15), Math.abs(col - 15)) === 12
    const rows = Array.from({ length: 31 }, (_, row) =>
      Array.from({ length: 31 }, (_, col) => (line(row, col) ? 'k' : 'w')),
    )
    expect(of(rows.map((row) => row.join('')).join(' ')).replaceAll('0', '')).toHaveLength(25 * 25)
  })

  it('is refused in a blank picture', () => {
    expect(() => of('ww ww')).toThrow(/outline is empty/)
  })
})
