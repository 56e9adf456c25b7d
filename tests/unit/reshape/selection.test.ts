import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { CROSSING_BYTE, OUTSIDE } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import { blankMaze, copyMaze, hasStartAndEnd } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { floatingAt, layDown } from '@shared/reshape/floating'
import { clearRect, copyRect, stamp } from '@shared/reshape/selection'
import { anySelection, blocksFrom, wallsFrom } from '../../support/mazes'

const edited = (maze, change) => {
  const copy = copyMaze(maze)
  change(new Edit(copy))
  return copy
}

const moveRect = (edit, rect, row, col) =>
  layDown(edit, { ...floatingAt(rect), down: row - rect.row, right: col - rect.col })

it('copies a valid maze, and stamps it back after a cut as it was', async () => {
  const check = ({ maze, rect }) => {
    const piece = copyRect(maze, rect)
    expect(brokenRule(piece)).toBeNull()
    const pasted = edited(maze, (edit) => {
      clearRect(edit, rect)
      expect(brokenRule(edit.maze)).toBeNull()
      stamp(edit, piece, rect.row, rect.col)
    })
    expect(pasted).toEqual(maze)
  }
  await fc.assert(fc.property(anySelection(7), check), { numRuns: 500 })
})

it('moves anywhere, loses no endpoint, and rolls back to the same bytes', async () => {
  const place = fc.integer({ min: -8, max: 8 })
  const check = ({ maze, rect }, row, col) => {
    const edit = new Edit(copyMaze(maze))
    moveRect(edit, rect, row, col)
    expect(brokenRule(edit.maze)).toBeNull()
    expect(hasStartAndEnd(edit.maze) && !edit.maze.ends.includes(edit.maze.start)).toBe(true)
    expect(edit.maze.cells.map((byte) => +(byte === OUTSIDE))).toEqual(maze.cells.map((byte) => +(byte === OUTSIDE)))
    edit.rollBack()
    expect(edit.maze).toEqual(maze)
  }
  await fc.assert(fc.property(anySelection(7), place, place, check), { numRuns: 1000 })
})

it('carries the start along, and can put a wall where it stood', () => {
  const rect = { row: 1, col: 1, rows: 1, cols: 2 }
  const moved = edited(blocksFrom('00000 / 01200 / 00003'), (edit) => moveRect(edit, rect, 1, 2))
  expect(moved).toEqual(blocksFrom('00000 / 00120 / 00003'))
})

it('keeps a start that is moved off the grid on the nearest floor', () => {
  const rect = { row: 1, col: 1, rows: 1, cols: 1 }
  expect(edited(blocksFrom('000 / 020 / 003'), (edit) => moveRect(edit, rect, -3, 1))).toEqual(
    blocksFrom('020 / 000 / 003'),
  )
})

it('stamps round the endpoints, clipped by the grid', () => {
  expect(edited(blocksFrom('200 / 030'), (edit) => stamp(edit, blocksFrom('111 / 111'), 1, 1))).toEqual(
    blocksFrom('200 / 031'),
  )
})

it('moves thin walls with those on their edge, and no box around them', () => {
  const maze = wallsFrom(`
    +---+---+---+---+
    | S             |
    +   +---+   +   +
    |   |           |
    +   +   +   +   +
    |             E |
    +---+---+---+---+`)
  expect(edited(maze, (edit) => moveRect(edit, { row: 1, col: 1, rows: 1, cols: 1 }, 1, 2))).toEqual(
    wallsFrom(`
    +---+---+---+---+
    | S             |
    +   +   +---+   +
    |       |       |
    +   +   +   +   +
    |             E |
    +---+---+---+---+`),
  )
})

it('moves a crossing as a crossing', () => {
  const maze = blankMaze({ shape: 'square', rows: 5, cols: 5 }, 'walls')
  maze.cells[6] = CROSSING_BYTE
  const moved = edited(maze, (edit) => moveRect(edit, { row: 1, col: 1, rows: 1, cols: 1 }, 2, 3))
  expect([moved.cells.indexOf(CROSSING_BYTE), moved.cells.lastIndexOf(CROSSING_BYTE)]).toEqual([13, 13])
})

it('refuses to stamp blocks among thin walls', () => {
  const edit = new Edit(blankMaze({ shape: 'square', rows: 3, cols: 3 }, 'walls'))
  expect(() => stamp(edit, blocksFrom('1'), 0, 0)).toThrow(/do not mix/)
})
