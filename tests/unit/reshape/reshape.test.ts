import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { openingAt } from '@shared/draw/openings'
import { generate } from '@shared/generate/generate'
import { latticeOf, toBlocks, toWalls } from '@shared/maze/blocks'
import { CROSSING_BYTE, EAST, OUTSIDE, SOLID, WEST } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import { blankMaze, copyMaze, hasStartAndEnd, type Maze } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { floatingAt } from '@shared/reshape/floating'
import { reshape } from '@shared/reshape/reshape'
import { afterTurn, UNTURNED } from '@shared/reshape/turn'
import { fewestSteps } from '../../support/brute-force'
import { anyMaze, anyPlainMaze, blocksFrom, positionsOf, wallsFrom, PATTERNS } from '../../support/mazes'

const TURNS = ['flip-horizontal', 'flip-vertical', 'rotate-clockwise', 'rotate-anticlockwise']
const anyAnchor = fc.record({ x: fc.constantFrom(0, 0.5, 1), y: fc.constantFrom(0, 0.5, 1) })
const squareMaze = anyMaze().filter(({ shape }) => shape === 'square')
const TOP_LEFT = { x: 0, y: 0 }

const turning = (turn, rect) => ({
  kind: 'lay-down',
  floating: { ...floatingAt(rect), orientation: afterTurn(UNTURNED, turn) },
})

/** Also checks what holds for every change. */
function changed(maze: Maze, ...changes) {
  return changes.reduce((before: Maze, change) => {
    const copy = copyMaze(before)
    const after = reshape({ maze: before, change })
    expect(before).toEqual(copy)
    expect(brokenRule(after)).toBeNull()
    expect(hasStartAndEnd(after)).toBe(hasStartAndEnd(before))
    expect(after.ends).not.toContain(after.start)
    return after
  }, maze)
}

describe('resize', () => {
  it('keeps the puzzle as it grows, from any anchor', async () => {
    const check = (maze, moreRows, moreCols, anchor) => {
      fc.pre(maze.style === 'walls' && changed(maze, { kind: 'clear' }).cells.join() !== maze.cells.join())
      const grown = changed(maze, { kind: 'resize', rows: maze.rows + moreRows, cols: maze.cols + moreCols, anchor })
      const { solutions, steps } = analyze({ maze })
      expect(analyze({ maze: grown })).toMatchObject({ solutions, steps })
      if (moreRows && maze.shape !== 'circle') expect(grown.cells.length).toBeGreaterThan(maze.cells.length)
      expect(changed(grown, { kind: 'resize', rows: maze.rows, cols: maze.cols, anchor })).toEqual(maze)
    }
    await fc.assert(fc.property(anyPlainMaze(), fc.nat(4), fc.nat(4), anyAnchor, check), { numRuns: 400 })
  })

  it('gives a valid maze with a start and an end at any size', async () => {
    const side = fc.integer({ min: 4, max: 9 })
    const check = (maze, rows, cols, anchor) =>
      void expect(changed(maze, { kind: 'resize', rows, cols, anchor })).toMatchObject({ rows, shape: maze.shape })
    await fc.assert(fc.property(anyPlainMaze(12), side, side, anyAnchor, check), { numRuns: 400 })
  })

  it('keeps a border of blocks whole, and their lattice', async () => {
    const [maze] = generate({ seed: 1, rows: 5, cols: 5, style: 'blocks', level: 'any' }, { progress() {} })
    const side = fc.integer({ min: 5, max: 16 })
    const check = (rows, cols, anchor) => {
      const resized = changed(maze, { kind: 'resize', rows, cols, anchor })
      const gaps = [...resized.cells.keys()].filter(
        (cell) => resized.cells[cell] !== SOLID && cell !== resized.start && cell !== resized.ends[0],
      )
      expect(positionsOf(resized, gaps).filter(([row, col]) => !(row % (rows - 1) && col % (cols - 1)))).toEqual([])
      if (rows >= 11 && cols >= 11) expect(analyze({ maze: resized }).solutions).toBe('one')
      if (rows <= 11 && cols <= 11) expect(latticeOf(resized)).toMatchObject({ firstRow: 1, firstCol: 1 })
    }
    await fc.assert(fc.property(side, side, anyAnchor, check))
  })

  it.each([...PATTERNS.map((shape) => [shape, 'walls'] as const), ['square', 'blocks'] as const])(
    'leaves a blank maze blank: %s %s',
    (shape, style) => {
      const blank = (side) => blankMaze({ shape, rows: side, cols: side }, style)
      expect(changed(blank(5), { kind: 'resize', rows: 8, cols: 8, anchor: TOP_LEFT }).cells).toEqual(blank(8).cells)
      expect(changed(blank(8), { kind: 'resize', rows: 5, cols: 5, anchor: TOP_LEFT }).cells).toEqual(blank(5).cells)
    },
  )

  it('moves an end that is cut off to the nearest floor', () => {
    const maze = blocksFrom('11111 / 12001 / 10101 / 10031 / 11111')
    expect(changed(maze, { kind: 'resize', rows: 4, cols: 5, anchor: TOP_LEFT })).toEqual(
      blocksFrom('11111 / 12001 / 10131 / 11111'),
    )
  })

  it('refuses a size that is too small or too large', () => {
    const maze = blankMaze({ shape: 'square', rows: 3, cols: 3 }, 'walls')
    expect(() => changed(maze, { kind: 'resize', rows: 1, cols: 1, anchor: TOP_LEFT })).toThrow(/no room/)
    expect(() => changed(maze, { kind: 'resize', rows: 1e6, cols: 1e6, anchor: TOP_LEFT })).toThrow(/limit/)
  })
})

it('converts to blocks and back', async () => {
  const check = (maze) => {
    fc.pre(maze.style === 'walls' && !maze.cells.includes(CROSSING_BYTE))
    expect(changed(maze, { kind: 'convert', style: 'blocks' }, { kind: 'convert', style: 'walls' })).toEqual({
      ...maze,
      mesh: undefined,
    })
  }
  await fc.assert(fc.property(squareMaze, check))
})

describe('a conversion', () => {
  const [TO_BLOCKS, TO_WALLS] = ['blocks', 'walls'].map((style) => ({ kind: 'convert', style }))

  it('brings the start and end back to the very blocks: rooms, doorways or openings', async () => {
    const check = (seed, first, second, turn) => {
      const maze = toBlocks(generate({ seed, rows: 3, cols: 4, level: 'any' }, { progress() {} })[0])
      const edit = new Edit(maze)
      const places = [...maze.cells.keys()].filter((block) => (Math.floor(block / 9) | (block % 9)) & 1)
      edit.liftEndpoints()
      edit.placeStart(places[first % places.length])
      fc.pre(edit.placeEnds([places[second % places.length]]))
      const rooms = toWalls(maze)
      if (rooms.start === rooms.ends[0])
        return void expect(() => changed(maze, TO_WALLS)).toThrow(/a room of their own/)
      const back = changed(maze, TO_WALLS, { kind: turn }, TO_BLOCKS)
      expect(back).toEqual(changed(maze, { kind: turn }))
    }
    await fc.assert(fc.property(fc.nat(), fc.nat(), fc.nat(), fc.constantFrom(...TURNS.slice(0, 2)), check), {
      numRuns: 500,
    })
  })

  it('keeps an opening on its side of a corner', () => {
    const rooms = changed(blocksFrom('11111 / 20001 / 11101 / 10003 / 11111'), TO_WALLS)
    expect([rooms.start, rooms.ends[0]].map((room) => openingAt(rooms, room)!.side)).toEqual([WEST, EAST])
  })

  it('opens the border where the rim was open', () => {
    const rooms = wallsFrom('+---+---+\n| S     |\n+---+   +\n|     E |\n+---+---+')
    expect(changed(rooms, TO_BLOCKS)).toEqual(blocksFrom('12111 / 10001 / 11101 / 10001 / 11131'))
  })
})

it('carries a drawn route through a turn, a conversion and a resize', () => {
  const maze = {
    ...blankMaze({ shape: 'square', rows: 2, cols: 3 }, 'walls'),
    title: 'Kept',
    draft: [
      [0, 0],
      [0, 1],
      [1, 1],
    ],
  }
  const draftAfter = (...changes) => changed(maze, ...changes).draft?.join(' ')
  expect(draftAfter({ kind: 'rotate-clockwise' })).toBe('0,1 1,1 1,0')
  expect(draftAfter({ kind: 'convert', style: 'blocks' })).toBe('1,1 1,2 1,3 2,3 3,3')
  expect(draftAfter({ kind: 'convert', style: 'blocks' }, { kind: 'convert', style: 'walls' })).toBe('0,0 0,1 1,1')
  expect(draftAfter({ kind: 'resize', rows: 2, cols: 2, anchor: { x: 1, y: 0 } })).toBe('0,0 1,0')
  expect(draftAfter({ kind: 'resize', rows: 4, cols: 3, anchor: { x: 0, y: 1 } })).toBe('2,0 2,1 3,1')
})

describe('clear, fill, invert and flood fill', () => {
  it('keep the outline, the start and the ends', async () => {
    const change = fc.record({
      kind: fc.constantFrom('clear', 'fill', 'invert', 'flood-fill'),
      cell: fc.nat(),
      erase: fc.boolean(),
    })
    const outline = ({ cells, start, ends }) => [cells.map((byte) => +(byte === OUTSIDE)), start, ends]
    const check = (maze, change) =>
      void expect(outline(changed(maze, { ...change, cell: change.cell % maze.cells.length }))).toEqual(outline(maze))
    await fc.assert(fc.property(anyPlainMaze(), change, check), { numRuns: 1000 })
  })

  const blocks = blocksFrom('111111 / 120101 / 111131 / 111111')
  it.each([
    [{ kind: 'clear' }, '111111 / 120001 / 100031 / 111111'],
    [{ kind: 'fill' }, '111111 / 121111 / 111131 / 111111'],
    [{ kind: 'invert' }, '000000 / 021010 / 000030 / 000000'],
    [{ kind: 'flood-fill', cell: 7, erase: false }, '111111 / 121101 / 111131 / 111111'],
    [{ kind: 'flood-fill', cell: 9, erase: true }, '111111 / 120001 / 100031 / 111111'],
    [{ kind: 'flood-fill', cell: 0, erase: true }, '000000 / 020000 / 000030 / 000000'],
    [{ kind: 'flood-fill', cell: 9, erase: false }, '111111 / 120101 / 111131 / 111111'],
  ])('%o on blocks', (change, picture) => expect(changed(blocks, change)).toEqual(blocksFrom(picture)))

  it('clears the rim too where blocks have no border', () => {
    expect(changed(blocksFrom('2010 / 1010 / 0000 / 0103'), { kind: 'clear' })).toEqual(
      blocksFrom('2000 / 0000 / 0000 / 0003'),
    )
  })

  const rooms = (top, middle, bottom) => wallsFrom(['+---+---+---+', top, middle, bottom, '+---+---+---+'].join('\n'))
  const walls = rooms('| S     |   |', '+---+   +   +', '|       | E |')
  it.each([
    [{ kind: 'clear' }, rooms('| S         |', '+   +   +   +', '|         E |')],
    [{ kind: 'fill' }, rooms('| S |   |   |', '+---+---+---+', '|   |   | E |')],
    [{ kind: 'invert' }, rooms('| S |       |', '+   +---+---+', '|   |     E |')],
    [{ kind: 'flood-fill', cell: 0, erase: true }, rooms('| S     |   |', '+   +   +   +', '|       | E |')],
  ])('%o on thin walls', (change, expected) => expect(changed(walls, change)).toEqual(expected))

  it('fills an area of thin walls solid, and erases it to open floor', () => {
    const filled = changed(walls, { kind: 'flood-fill', cell: 1, erase: false })
    expect([...filled.cells].map((byte) => +(byte === SOLID)).join('')).toBe('010110')
    expect(changed(filled, { kind: 'flood-fill', cell: 1, erase: true })).toEqual(changed(walls, { kind: 'clear' }))
  })
})

describe('flip and rotate', () => {
  it.each([
    ['flip-horizontal', '102 / 301'],
    ['flip-vertical', '103 / 201'],
    ['rotate-clockwise', '12 / 00 / 31'],
    ['rotate-anticlockwise', '13 / 00 / 21'],
  ])('%s', (kind, picture) => expect(changed(blocksFrom('201 / 103'), { kind })).toEqual(blocksFrom(picture)))

  it('keep the puzzle, and four of a kind change nothing', async () => {
    const check = (maze, kind) => {
      expect(fewestSteps(changed(maze, { kind }))).toBe(fewestSteps(maze))
      expect(changed(maze, { kind }, { kind }, { kind }, { kind })).toEqual(maze)
    }
    await fc.assert(fc.property(squareMaze, fc.constantFrom(...TURNS), check))
  })

  it('turn a rectangle about its middle, with the start in it', () => {
    const rect = { row: 1, col: 0, rows: 1, cols: 3 }
    const maze = blocksFrom('0000 / 2110 / 0003')
    expect(changed(maze, turning('flip-horizontal', rect))).toEqual(blocksFrom('0000 / 1120 / 0003'))
    expect(changed(maze, turning('rotate-clockwise', rect))).toEqual(blocksFrom('0200 / 0100 / 0103'))
  })

  it('give a valid maze for any rectangle', async () => {
    const check = (maze, kind, [a, b, c, d]) => {
      const [row, col] = [a % maze.rows, b % maze.cols]
      changed(maze, turning(kind, { row, col, rows: 1 + (c % (maze.rows - row)), cols: 1 + (d % (maze.cols - col)) }))
    }
    const numbers = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat())
    await fc.assert(fc.property(squareMaze, fc.constantFrom(...TURNS), numbers, check), { numRuns: 500 })
  })

  it('refuse other shapes', () => {
    const maze = blankMaze({ shape: 'hex', rows: 3, cols: 3 }, 'walls')
    expect(() => changed(maze, { kind: 'flip-vertical' })).toThrow(/Only square/)
  })
})
