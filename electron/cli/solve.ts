import { counted } from '@shared/base/counts'
import { drawText } from '@shared/formats/text-writer'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'
import { isSquare } from '@shared/maze/shapes/list'
import { solve } from '@shared/solve/solve'
import type { SolverName } from '@shared/solve/solvers'
import type { ReadFlags } from './flags'
import { readMazesWithEndpoints } from './input'
import { describeMaze, labelOf } from './report'
import { complain, jobContext, NO_ROUTE, print } from './terminal'

const MOST_DRAWN_SIDE = 200
const [COMMA, ZERO] = Buffer.from(',0')

export async function solveCommand(
  file: string,
  flags: ReadFlags & { solver: SolverName; json?: boolean },
): Promise<void> {
  const mazes = await readMazesWithEndpoints(file, flags)
  mazes.forEach((maze, index) => {
    const { outcome, route, reason } = solve({ maze, solver: flags.solver }, jobContext('Solving'))
    const label = labelOf(index, mazes)
    if (!route) process.exitCode = NO_ROUTE
    if (flags.json) {
      const fields = JSON.stringify({ ...describeMaze(maze, route?.at(-1)), steps: route && route.length - 1 })
      print(`${fields.slice(0, -1)},"route":${route ? `[[${positionsOf(maze, route, '],[')}]]` : null}}\n`)
      // A null route alone would read as "there is none".
      if (outcome === 'gave-up') complain(`${label}${reason}`)
    } else {
      print(route ? `${label}${counted(route.length - 1, 'step')}\n${show(maze, route)}\n` : `${label}${reason}\n`)
    }
  })
}

/** As `0,0 0,1`. Written as bytes: a long route would otherwise make half a million small strings. */
function positionsOf(maze: Maze, route: Int32Array, between: string): string {
  const { positionOf } = gridOf(maze)
  const bytes = Buffer.allocUnsafe(route.length * `${maze.rows},${maze.cols}${between}`.length)
  let at = 0
  for (let step = 0; step < route.length; step++) {
    const position = positionOf(route[step])
    at = writeNumber(bytes, at, position[0])
    bytes[at++] = COMMA
    at = writeNumber(bytes, at, position[1])
    for (let index = 0; index < between.length; index++) bytes[at++] = between.charCodeAt(index)
  }
  return bytes.toString('latin1', 0, at - between.length)
}

/** Returns where it ends. */
function writeNumber(bytes: Buffer, from: number, value: number): number {
  let end = from + 1
  for (let rest = value; rest > 9; rest = (rest / 10) | 0) end++
  for (let at = end - 1, rest = value; at >= from; at--, rest = (rest / 10) | 0) bytes[at] = ZERO + (rest % 10)
  return end
}

/** The route drawn in its maze, where a terminal can show that; else its cells. */
function show(maze: Maze, route: Int32Array): string {
  if (!isSquare(maze) || Math.max(maze.rows, maze.cols) > MOST_DRAWN_SIDE) return positionsOf(maze, route, ' ')
  const lines = drawText(maze).map((line) => [...line])
  for (const cell of route.subarray(1, -1)) {
    const [row, col] = gridOf(maze).positionOf(cell)
    const [y, x] = maze.style === 'walls' ? [2 * row + 1, 4 * col + 2] : [row, col]
    if (lines[y][x] !== '=') lines[y][x] = '*'
  }
  return lines.map((line) => line.join('')).join('\n')
}
