import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { InputError } from '@shared/base/input-error'
import { generate } from '@shared/generate/generate'
import { latticeOf, toBlocks } from '@shared/maze/blocks'
import { countSides, CROSSING_BYTE, FLOOR, isFloor, isOpen, isWalkable, OUTSIDE, SOLID } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import { neighbour } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { copyMaze, linkBlocks, type Maze } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { SHAPES } from '@shared/maze/shapes/list'
import { REPAIRS } from '@shared/repair/kinds'
import { repair } from '@shared/repair/repair'
import { clearRect } from '@shared/reshape/selection'
import { blank as blankOf } from '@shared/reshape/blank'
import { cellsReached, countSolutions, qualitiesLost, fewestSteps, placesNextTo } from '../../support/brute-force'
import { anyMaze, blocksFrom, wallsFrom } from '../../support/mazes'

/** Also checks what holds for every repair. */
function repaired(maze: Maze, kind, seed = 1) {
  const before = copyMaze(maze)
  const after = repair({ maze, kind, seed })
  expect(maze).toEqual(before)
  expect(brokenRule(after)).toBeNull()
  expect([after.start, after.ends]).toEqual([maze.start, maze.ends])
  expect(after.cells.map((byte) => +(byte === OUTSIDE))).toEqual(maze.cells.map((byte) => +(byte === OUTSIDE)))
  expect(qualitiesLost(maze, after)).toEqual([])
  return after
}

/** Null where it says why it cannot. */
function orRefused(maze: Maze, kind, seed) {
  try {
    return repaired(maze, kind, seed)
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

const sum = (maze, value) => maze.cells.reduce((total, byte, cell) => total + value(byte, cell), 0)
const openings = (maze) => (maze.style === 'blocks' ? sum(maze, (byte) => +isFloor(byte)) : sum(maze, countSides) / 2)
const picture = (maze) => [...maze.cells].map((byte) => +(byte === SOLID)).join('')
const isPlain = (maze) => maze.ends.length === 1 && !maze.cells.includes(OUTSIDE)
const latticeMaze = anyMaze()
  .filter((maze) => maze.shape === 'square' && maze.style === 'walls' && !maze.cells.includes(CROSSING_BYTE))
  .map(toBlocks)

/** Lowers the cost of reaching each place until none can be lowered. */
function fewestWalls(maze: Maze): number {
  const { cells } = maze
  const costs = new Map([[maze.start, 0]])
  for (let changed = true; changed;) {
    changed = false
    for (const [place, cost] of costs) {
      const cell = place % cells.length
      for (let side = 0; side < 6; side++) {
        const next = neighbour(gridOf(maze), cell, side)
        const layer = (at) => (cells[at] === CROSSING_BYTE && side % 2 ? at + cells.length : at)
        if (next < 0 || cells[next] === OUTSIDE || layer(cell) !== place) continue
        const total = cost + +(maze.style === 'blocks' ? cells[next] === SOLID : !isOpen(cells[cell], side))
        if (total >= (costs.get(layer(next)) ?? Infinity)) continue
        costs.set(layer(next), total)
        changed = true
      }
    }
  }
  return Math.min(...maze.ends.map((end) => costs.get(end) ?? Infinity))
}

describe('make it solvable', () => {
  it('opens the fewest walls', async () => {
    const check = (maze) => {
      const fewest = fewestWalls(maze)
      if (fewest === Infinity) return void expect(() => repaired(maze, 'make-solvable')).toThrow(/outline/)
      const after = repaired(maze, 'make-solvable')
      expect(fewestSteps(after)).toBeLessThan(Infinity)
      expect(openings(after) - openings(maze)).toBe(fewest)
    }
    await fc.assert(fc.property(anyMaze(8), check), { numRuns: 1000 })
  })

  it('opens no more blocks than the best of all choices', async () => {
    const check = (bits: boolean[]) => {
      const maze = blocksFrom(`2${bits.map(Number).join('')}3`.replace(/.{4}(?=.)/g, '$&/'))
      const solid = [...maze.cells.keys()].filter((cell) => maze.cells[cell] === SOLID)
      let fewest = Infinity
      for (let choice = 0; choice < 1 << solid.length; choice++) {
        const opened = solid.filter((_, index) => choice & (1 << index))
        const trial = { ...maze, cells: maze.cells.map((byte, cell) => (opened.includes(cell) ? FLOOR : byte)) }
        linkBlocks(trial)
        if (fewestSteps(trial) < Infinity) fewest = Math.min(fewest, opened.length)
      }
      expect(openings(repaired(maze, 'make-solvable')) - openings(maze)).toBe(fewest)
    }
    await fc.assert(fc.property(fc.array(fc.boolean(), { minLength: 10, maxLength: 10 }), check))
  })

  it('spares the border and the pillars where that costs nothing', () => {
    const maze = blocksFrom('1211111 / 1010001 / 1011101 / 1000131 / 1111111')
    expect(latticeOf(repaired(maze, 'make-solvable'))).not.toBeNull()
    expect(picture(repaired(blocksFrom('12131 / 10101 / 11111'), 'make-solvable'))).toBe('101011000111111')
  })

  it('refuses where the outline is in the way', () => {
    const maze = blocksFrom('2 1 3')
    maze.cells[1] = OUTSIDE
    expect(() => repaired(maze, 'make-solvable')).toThrow(/outline keeps the start and the end apart/)
    expect(() => repaired(maze, 'connect')).toThrow(/outline cuts those parts off/)
  })
})

describe('leave one solution', () => {
  it('leaves one in any maze, and among thin walls only adds walls and seals nothing off', async () => {
    const check = (maze, seed) => {
      const sharesBlock = (end) =>
        placesNextTo(maze, end).some((block) => placesNextTo(maze, maze.ends[0]).includes(block))
      fc.pre(countSolutions(maze) === 2 && !(maze.style === 'blocks' && maze.ends.slice(1).some(sharesBlock)))
      const after =
        maze.ends.length === 1
          ? repaired(maze, 'leave-one-solution', seed)
          : orRefused(maze, 'leave-one-solution', seed)
      if (!after) return
      expect(countSolutions(after)).toBe(1)
      if (maze.style === 'blocks' || maze.ends.length > 1) return
      expect(sum(after, (byte, cell) => countSides(byte & ~maze.cells[cell]))).toBe(0)
      expect(cellsReached(after)).toEqual(cellsReached(maze))
    }
    await fc.assert(fc.property(anyMaze(8), fc.nat(), check), { numRuns: 600 })
  })

  it('keeps a lattice, and all its rooms in reach', async () => {
    const check = (maze, seed) => {
      fc.pre(maze.ends.length === 1 && countSolutions(maze) === 2)
      const after = repaired(maze, 'leave-one-solution', seed)
      expect(analyze({ maze: after })).toMatchObject({ solutions: 'one', unreachable: analyze({ maze }).unreachable })
      expect(latticeOf(after)).toEqual(latticeOf(maze))
    }
    await fc.assert(fc.property(latticeMaze, fc.nat(), check))
  })

  it.each([1, 2, 3, 4, 5])('seals nothing off where a patch of blocks was erased (seed %i)', (seed) => {
    const [maze] = generate({ seed, rows: 15, cols: 15, style: 'blocks' }, { progress() {} })
    clearRect(new Edit(maze), { row: 6 + seed, col: 8, rows: 12, cols: 10 + seed })
    expect(analyze({ maze }).solutions).toBe('several')
    expect(analyze({ maze: repaired(maze, 'leave-one-solution') })).toMatchObject({ solutions: 'one', unreachable: 0 })
  })

  it('refuses two ends that no block can part', () => {
    expect(() => repaired(blocksFrom('3 2 3'), 'leave-one-solution')).toThrow(/Two ends/)
  })

  it('fills one block for one loop, and leaves a side loop alone', () => {
    const maze = blocksFrom('2000100 / 0110100 / 0000000 / 1113111')
    const after = repaired(maze, 'leave-one-solution')
    expect(openings(maze) - openings(after)).toBe(1)
    expect(analyze({ maze: after })).toMatchObject({ solutions: 'one', loops: 2, unreachable: 0 })
  })

  it.each([
    ...SHAPES.map((shape) => [shape, 'walls', 16] as const),
    ['square', 'blocks', 31] as const,
    ['square', 'blocks', 30] as const,
  ])('makes a real maze of a blank grid: %s %s %i', (shape, style, side) => {
    const analysis = analyze({
      maze: repaired(blankOf({ size: { shape, rows: side, cols: side }, style }), 'leave-one-solution'),
    })
    expect(analysis).toMatchObject({ solutions: 'one', loops: 0, unreachable: 0 })
    expect(analysis.decisions).toBeGreaterThan(2)
  })
})

describe('connect the sealed-off parts', () => {
  it('reaches all floor, only opens, and adds no loop among thin walls', async () => {
    const check = (maze, seed) => {
      fc.pre(isPlain(maze))
      const mayAddSolution = maze.style === 'blocks' && countSolutions(maze) === 1
      const after = mayAddSolution ? (orRefused(maze, 'connect', seed) ?? maze) : repaired(maze, 'connect', seed)
      if (cellsReached(after).size < sum(after, (byte) => +isWalkable(byte))) {
        expect(mayAddSolution).toBe(true)
        expect(() => repaired(after, 'connect', seed)).toThrow(/it would add a second solution/)
      }
      expect(sum(maze, (byte, cell) => countSides(byte & ~after.cells[cell]))).toBe(0)
      if (maze.style === 'blocks') return
      expect(analyze({ maze: after }).loops).toBe(analyze({ maze }).loops)
      if (countSolutions(maze) === 1) expect(countSolutions(after)).toBe(1)
    }
    await fc.assert(fc.property(anyMaze(8), fc.nat(), check), { numRuns: 600 })
  })

  it('keeps a lattice, with no new loop', async () => {
    const check = (maze, seed) => {
      fc.pre(isPlain(maze))
      const after = repaired(maze, 'connect', seed)
      expect(analyze({ maze: after })).toMatchObject({ unreachable: 0, loops: analyze({ maze }).loops })
      expect(latticeOf(after)).toEqual(latticeOf(maze))
    }
    await fc.assert(fc.property(latticeMaze, fc.nat(), check))
  })

  it.each([1, 2, 3, 4])('does not open the block that would make a second solution (seed %i)', (seed) => {
    const maze = blocksFrom('1111111 / 1000111 / 1010111 / 1213111 / 1101111 / 1101111 / 1111111')
    expect(analyze({ maze: repaired(maze, 'connect', seed) })).toMatchObject({ solutions: 'one', unreachable: 0 })
  })
})

it.each(['walls', 'blocks'] as const)('makes %s easier and harder', (style) => {
  const [maze] = generate({ seed: 4, level: 'medium', style }, { progress() {} })
  const [easier, harder] = ['easier', 'harder'].map((kind) => analyze({ maze: repaired(maze, kind) }))
  expect([easier.solutions, harder.solutions]).toEqual(['one', 'one'])
  expect(easier.score).toBeLessThan(analyze({ maze }).score!)
  expect(harder.score).toBeGreaterThan(analyze({ maze }).score!)
})

it.each(REPAIRS)('“$label” keeps every good quality of any maze', async ({ kind, applies }) => {
  const outcomes = []
  const check = (maze, seed) => void (applies(analyze({ maze })) && outcomes.push(orRefused(maze, kind, seed)))
  // A maze of random walls is never more than easy.
  const medium = fc
    .record({ seed: fc.nat(), shape: fc.constantFrom(...SHAPES), loops: fc.constantFrom(0, 10) })
    .map(
      (settings) =>
        generate({ ...settings, level: 'medium', rows: settings.shape === 'circle' ? 4 : 8 }, { progress() {} })[0],
    )
  await fc.assert(fc.property(kind === 'easier' ? medium : anyMaze(8), fc.nat(), check), {
    numRuns: kind === 'easier' ? 15 : 300,
  })
  // Many of these mazes are too small to get easier or harder.
  expect(outcomes.filter(Boolean).length).toBeGreaterThan((/easier|harder/.test(kind) ? 0.25 : 0.7) * outcomes.length)
})

it.each(['easier', 'harder'])('makes a maze with loops off to the side %s, and adds no solution', (kind) => {
  for (let seed = 1; seed <= 12; seed++) {
    const [maze] = generate({ seed, rows: 12, level: 'medium' }, { progress() {} })
    for (let cell = 0; analyze({ maze }).loops < 3; cell++) {
      const edit = new Edit(maze)
      edit.setWall(cell >> 1, 1 + (cell & 1), false)
      if (analyze({ maze }).solutions !== 'one') edit.rollBack()
    }
    expect(analyze({ maze: repaired(maze, kind, seed) }).solutions).toBe('one')
  }
})

describe('with a second end', () => {
  const maze = (middle) => wallsFrom(`+---+---+---+\n| S       E |\n${middle}\n| E |       |\n+---+---+---+`)

  it('leaves one solution, and a way on to the other end', () => {
    const after = repaired(maze('+   +---+   +'), 'leave-one-solution')
    expect(analyze({ maze: after })).toMatchObject({ solutions: 'one', unreachable: 0 })
  })

  it('connects that end behind the first', () => {
    const after = repaired(maze('+---+   +---+'), 'connect')
    expect(analyze({ maze: after })).toMatchObject({ solutions: 'one', unreachable: 0 })
  })

  it('says why it cannot, where the start lies between them', () => {
    const corridor = wallsFrom('+---+---+---+\n| E   S   E |\n+---+---+---+')
    expect(() => repaired(corridor, 'leave-one-solution')).toThrow(
      'Nothing was changed, because that would seal off an end.',
    )
  })
})
