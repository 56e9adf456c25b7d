import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Rng } from '@shared/base/rng'
import { latticeOf, toBlocks, toWalls } from '@shared/maze/blocks'
import { CROSSING_BYTE, EAST, FLOOR, isOpen, NORTH, OUTSIDE, SOLID, WEST } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import { graphOf, hasCrossings } from '@shared/maze/graph'
import { backSide, neighbour } from '@shared/maze/grid'
import { blankMaze, copyMaze } from '@shared/maze/maze'
import { cellsShowing, patchBetween, swapPatch } from '@shared/maze/patch'
import { brokenRule } from '@shared/maze/rules'
import { anyMaze, anyPlainMaze, blocksFrom, wallsFrom } from '../../support/mazes'

const woven = () =>
  wallsFrom(`
    +---+---+---+
    |   | S |   |
    +---+   +---+
    | E   X     |
    +---+   +---+
    |   |   |   |
    +---+---+---+`)

describe('edits', () => {
  it('keep the rules, undo to the same bytes and redo again', async () => {
    await fc.assert(
      fc.property(anyMaze(), fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat(5))), (maze, actions) => {
        const before = copyMaze(maze)
        const edit = new Edit(maze)
        for (const [action, number, side] of actions) {
          const cell = number % maze.cells.length
          if (action < 2) edit.setWall(cell, side, action === 0)
          else if (action < 5) edit.setKind(cell, [FLOOR, SOLID, OUTSIDE][action - 2])
          else if (action === 5) edit.placeStart(cell)
          else edit.placeEnds([cell])
          expect(brokenRule(maze)).toBeNull()
        }
        const after = copyMaze(maze)
        const patch = edit.finish()
        expect(patch === null).toBe(cellsShowing(patchBetween(before, after)!, before).length === 0)
        if (patch) swapPatch(maze, patch)
        expect(maze).toEqual(before)
        if (patch) swapPatch(maze, patch)
        expect(maze).toEqual(after)
      }),
    )
  })

  it('let a wall give way to the start, and never cover an end', () => {
    const maze = blocksFrom('0 1 0 / 0 0 3')
    const edit = new Edit(maze)
    edit.placeStart(1)
    edit.setKind(5, SOLID)
    expect(maze).toEqual(blocksFrom('0 2 0 / 0 0 3'))
  })

  it('refuse to put the start on the end', () => {
    const maze = blocksFrom('2 3 0')
    expect(new Edit(maze).placeStart(1)).toBe(false)
    expect(maze.start).toBe(0)
  })

  it('make a crossing ordinary floor when one of its sides changes', () => {
    const maze = woven()
    new Edit(maze).setWall(4, EAST, true)
    expect(maze.cells[4]).toBe(0b1101)
  })

  it('cost what they change, not the size of the maze', () => {
    const edit = new Edit(blankMaze({ shape: 'square', rows: 1000, cols: 1000 }, 'walls'))
    edit.setWall(5000, NORTH, true)
    expect(edit.finish()!.cells).toHaveLength(2)
  })
})

describe('the rules', () => {
  it.each([
    ['one side only', (maze) => (maze.cells[0] = 1 << EAST)],
    ['off the grid', (maze) => (maze.cells[0] = 1 << WEST)],
    ['leaves the wall', (maze) => (maze.cells[0] = SOLID | 1)],
    ['off the grid', (maze) => (maze.cells[0] = CROSSING_BYTE)],
    [
      'no crossing can be',
      (maze) =>
        Object.assign(maze, { style: 'blocks', cells: maze.cells.map((byte, cell) => (cell < 4 ? SOLID : byte)) }),
    ],
    ['start is not on the floor', (maze) => (maze.start = 4)],
    ['end is not on the floor', (maze) => (maze.ends = [9])],
  ])('notice "%s"', (words, damage) => {
    const maze = woven()
    damage(maze)
    expect(brokenRule(maze)).toContain(words)
  })
})

describe('the graph', () => {
  it('leads straight through a crossing', () => {
    const graph = graphOf(woven())
    const under = neighbour(graph, 3, EAST)
    expect(under).not.toBe(4)
    expect(neighbour(graph, under, EAST)).toBe(5)
    expect([graph.nodes[under], graph.nodes[4]]).toEqual([0b1010, 0b0101])
  })

  it('has symmetric passages', async () => {
    await fc.assert(
      fc.property(anyMaze(8), (maze) => {
        const graph = graphOf(maze)
        graph.nodes.forEach((byte, node) => {
          for (const side of [0, 1, 2, 3, 4, 5].filter((side) => isOpen(byte, side))) {
            const [next, back] = [neighbour(graph, node, side), backSide(graph, node, side)]
            expect([isOpen(graph.nodes[next], back), neighbour(graph, next, back)]).toEqual([true, node])
          }
        })
      }),
    )
  })
})

describe('blocks and thin walls', () => {
  it('convert there and back', async () => {
    const flatSquares = anyPlainMaze().filter(
      (maze) => maze.shape === 'square' && maze.style === 'walls' && !hasCrossings(maze),
    )
    await fc.assert(
      fc.property(flatSquares, (maze) => {
        const blocks = toBlocks(maze)
        expect(brokenRule(blocks)).toBeNull()
        expect(toWalls(blocks)).toEqual(maze)
      }),
    )
  })

  it('move a start in an opening into its room', () => {
    expect(toWalls(blocksFrom('1 2 1 1 1 / 1 0 0 0 3 / 1 1 1 1 1'))).toEqual(
      wallsFrom('+---+---+\n| S   E |\n+---+---+'),
    )
  })

  it('find no lattice in an open field', () => {
    expect(latticeOf(blocksFrom('2 0 0 / 0 0 0 / 0 0 3'))).toBeNull()
  })

  it('give a new even-sized grid a whole border, one block thick', () => {
    expect(blankMaze({ shape: 'square', rows: 4, cols: 4 }, 'blocks')).toEqual(blocksFrom('1111/1201/1031/1111'))
  })
})

it('draws random numbers evenly, and the same for the same seed', () => {
  const rng = new Rng(5)
  const counts = [0, 0, 0]
  for (let draw = 0; draw < 30_000; draw++) counts[rng.below(3)]++
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(300)
  expect(new Rng(5).bits()).toBe(new Rng(5).bits())
  expect(new Rng(5).bits()).not.toBe(new Rng(5 + 2 ** 32).bits())
})
