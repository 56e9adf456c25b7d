import { describe, expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { OUTSIDE } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import { hasCrossings } from '@shared/maze/graph'
import { LEVELS } from '@shared/maze/level'
import { copyMaze } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { reshape } from '@shared/reshape/reshape'
import { rollAgain } from '@shared/reshape/roll-again'
import { make, quietly } from '../generate/make'

const rolled = (maze, seed = 77) => rollAgain({ maze, seed }, quietly)
const groundOf = (maze) => ({ ...maze, cells: maze.cells.map((byte) => +(byte === OUTSIDE)), recipe: null })
const edited = (change) => (maze) => {
  const edit = new Edit(copyMaze(maze))
  change(edit, maze)
  return edit.maze
}
const reshaped = (change) => (maze) => reshape({ maze, change })

const CHANGES = {
  'a painted outline': edited((edit, { cols }) => [3, 4, 5].forEach((at) => edit.setKind(4 * cols + at, OUTSIDE))),
  'a moved start': edited((edit, { cols }) => edit.placeStart(3 * cols + 3)),
  'a larger size': reshaped({ kind: 'resize', rows: 25, cols: 24, anchor: { x: 0, y: 0 } }),
  'a smaller size': reshaped({ kind: 'resize', rows: 7, cols: 9, anchor: { x: 1, y: 1 } }),
}

describe.each([{}, { style: 'blocks' }, { shape: 'hex' }, { algorithm: 'wilson' }, { endpoints: 'farthest' }])(
  'of %o',
  (settings) => {
    it.each(Object.entries(CHANGES))('keeps %s, with new walls and one solution', (_name, change) => {
      const maze = { ...change(make({ rows: 10, ...settings })), title: 'Mine' }
      const before = copyMaze(maze)
      const next = rolled(maze)
      expect([maze, groundOf(next), brokenRule(next)]).toEqual([before, groundOf(maze), null])
      expect(next.cells).not.toEqual(rolled(maze, 78).cells)
      expect(analyze({ maze: next })).toMatchObject({ solutions: 'one', unreachable: 0, loops: 0 })
    })

    it('is what Generate gives for the new seed, while only walls have changed', () => {
      expect(rolled(make({ rows: 10, ...settings }))).toEqual(make({ rows: 10, ...settings, seed: 77 }))
    })
  },
)

it.each(['blocks', 'walls'])('keeps a conversion to %s, and the level', (style) => {
  const maze = reshaped({ kind: 'convert', style })(
    make({ rows: 12, level: 'hard', style: style === 'walls' ? 'blocks' : 'walls' }),
  )
  expect(groundOf(rolled(maze))).toEqual(groundOf(maze))
  expect(analyze({ maze: rolled(maze) })).toMatchObject({ solutions: 'one', level: 'hard' })
})

it.each(LEVELS)('stays %s, as it was generated and after a conversion to blocks', { tags: 'long' }, (level) => {
  const maze = make({ rows: 11, level })
  for (const next of [maze, CHANGES['a painted outline'](maze), reshaped({ kind: 'convert', style: 'blocks' })(maze)])
    expect(analyze({ maze: rolled(next) })).toMatchObject({ solutions: 'one', unreachable: 0, level })
})

it('keeps the weave and the loops of its settings', () => {
  const moved = (settings) => rolled(CHANGES['a moved start'](make({ rows: 10, ...settings })))
  expect(hasCrossings(moved({ weave: 80 }))).toBe(true)
  expect(analyze({ maze: moved({ loops: 50, style: 'blocks' }) }).loops).toBeGreaterThan(2)
})

it('builds no bridge over an outline that cuts it in two', () => {
  const cutAt = (row) => edited((edit) => [0, 1, 2, 3, 4].forEach((col) => edit.setKind(5 * row + col, OUTSIDE)))
  const maze = cutAt(2)(make({ rows: 5, algorithm: 'wilson' }))
  expect(() => rolled(maze)).toThrow(/outline keeps the start and the end apart/)
  maze.ends = [9]
  expect(groundOf(rolled(maze))).toEqual(groundOf(maze))
})
