import { spawnSync } from 'node:child_process'
import { expect, it } from 'vitest'
import { EDITED_TMX, gridOf, npyOf, pgmOf, sheetOf, xlsxOf } from '../unit/formats/data-files'
import { GOAL_IN_A_CORNER, SAMPLES, TWOS, typed } from '../unit/formats/typed-mazes'
import { COMMAND } from './build-command'

function solve(input, ...flags) {
  const { stdout, stderr } = spawnSync(process.execPath, [COMMAND, 'solve', '-', '--json', ...flags], {
    input,
    encoding: 'utf8',
  })
  return stdout ? JSON.parse(stdout) : stderr
}

const grid = gridOf('1011111 / 1000101 / 1110101 / 1000001 / 1111101')

it.each([
  ...SAMPLES.map(([text, ...answer]) => [text, typed(text), ...answer]),
  ['a goal in a corner', GOAL_IN_A_CORNER, 4, 4, 4],
  ['an edited Tiled map', EDITED_TMX, 5, 5, 2],
  ['a PGM', pgmOf(grid.map((row) => row.map((digit) => (digit ? 0 : 254)))), 5, 7, 8],
  ['a NumPy array', npyOf('|u1', [5, 7], Uint8Array.from(grid.flat())), 5, 7, 8],
  ['a workbook', xlsxOf([sheetOf(grid)]), 5, 7, 8],
])('solves %s', (_, file, rows, cols, steps) => expect(solve(file)).toMatchObject({ rows, cols, steps }))

it('solves a matrix whose wall is 2', () => {
  expect(solve(TWOS, '--start', '1,1', '--end', '4,1')).toMatchObject({ steps: 9 })
})

it('names two close readings, and the flag that chooses', () => {
  const text = typed('S·##·· / ··##·· / ····E·')
  expect(solve(text)).toContain('3 × 6 blocks, but could be 3 × 3 blocks. Pass --reading 1')
  expect(solve(text, '--reading', '2')).toMatchObject({ cols: 3, steps: 4 })
})
