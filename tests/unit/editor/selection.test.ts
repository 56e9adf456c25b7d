import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { copyMaze } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { anySelection, blocksFrom } from '../../support/mazes'
import { make } from '../generate/make'
import { anyStep, changedOutside, inverseOf, selectIn, take } from './selecting'
import { openWindow } from './window'

it('changes nothing by any moves, flips and turns and their inverse, and nothing on the way', () =>
  fc.assert(
    fc.property(anySelection(8), fc.array(anyStep, { minLength: 1, maxLength: 6 }), async ({ maze, rect }, steps) => {
      const window = await openWindow(copyMaze(maze))
      const selection = await selectIn(window, rect)
      for (const step of [...steps, ...inverseOf(steps)]) {
        await take(window, step)
        expect(brokenRule(window.doc.maze)).toBeNull()
        if (rect.rows * rect.cols < maze.cells.length)
          expect(changedOutside(maze, window.doc.maze, [rect, selection.rect])).toEqual([])
      }
      expect([window.doc.maze, selection.rect]).toEqual([maze, rect])
    }),
    { numRuns: 150 },
  ))

it('takes its box back and forth with undo and redo, and floats on afterwards', async () => {
  const maze = make({ rows: 9 })
  const window = await openWindow(copyMaze(maze))
  const selection = await selectIn(window, { row: 0, col: 0, rows: 2, cols: 4 })
  const seen = [selection.rect]
  for (const step of [[3, 2], 'rotate-clockwise', [1, 1]]) {
    await take(window, step)
    seen.push(selection.rect)
  }
  for (const rect of seen.toReversed().slice(1)) {
    window.doc.undo()
    expect(selection.rect).toEqual(rect)
  }
  window.doc.redo()
  expect(selection.rect).toEqual(seen[1])
  await take(window, [-3, -2])
  expect(window.doc.maze).toEqual(maze)
})

it('follows a key that is pressed twice before the first press is done', async () => {
  const maze = make({ rows: 9 })
  const window = await openWindow(copyMaze(maze))
  const selection = await selectIn(window, { row: 0, col: 0, rows: 4, cols: 4 })
  await Promise.all([selection.turn('flip-horizontal'), selection.turn('flip-horizontal')])
  expect([window.doc.maze, window.doc.canUndo]).toEqual([maze, true])
})

it('uncovers what lay under a floating part that is deleted', async () => {
  const window = await openWindow(blocksFrom('20000 / 01000 / 00010 / 00003'))
  const selection = await selectIn(window, { row: 1, col: 1, rows: 1, cols: 1 })
  await take(window, [1, 2])
  await selection.remove()
  expect(window.doc.maze).toEqual(blocksFrom('20000 / 00000 / 00010 / 00003'))
})

it('moves a part that is too large to be dragged live, and back', async () => {
  const maze = make({ rows: 60, level: 'any' })
  const window = await openWindow(copyMaze(maze))
  await selectIn(window, { row: 0, col: 0, rows: 50, cols: 50 })
  await take(window, [4, 5])
  expect(window.doc.maze.start).toBe(4 * 60 + 5)
  await take(window, [-4, -5])
  expect(window.doc.maze).toEqual(maze)
})
