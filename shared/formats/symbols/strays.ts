import { formatCount } from '../../base/counts'
import type { Doubt } from '../../base/doubt'
import { InputError } from '../../base/input-error'
import { useOpenings } from '../../maze/border-gaps'
import { FOUR_SIDES, NO_CELL } from '../../maze/cell'
import { neighbour } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { hasStartAndEnd, type Maze } from '../../maze/maze'
import { lineError, noMazeError, quote } from '../source'
import { isNumber } from './alphabet'
import type { Casting } from './castings'
import type { Census, Usage } from './census'
import { leaningOf, SURE } from './conventions'

const MOST_STRAY_SYMBOLS = 8

/** A value that no maze holds is an error, and a grid made largely of unknown symbols is some other table or text. */
export function refuseNonsense(census: Census, { strays, start, end }: Casting): void {
  const isNumbers = census.named('0') !== undefined
  const isUsual = (usage: Usage): boolean =>
    usage === start || usage === end || Math.abs(leaningOf(usage.name)) >= SURE || isNumber(usage.name)
  if (census.rows * census.cols < 2 || (Math.min(census.rows, census.cols) === 1 && !census.usages.every(isUsual)))
    throw noMazeError()
  const mayBeEnds = !isNumbers && strays.length === Number(!start) + Number(!end)
  const word = strays.find(({ name }) => [...name].length > 1 && !(mayBeEnds && /^\p{L}+$/u.test(name)))
  if (word) throw lineError(census.firstLineOf(word), `has ${quote(word.name)}, which is not a maze cell`)
  const strayCells = strays.slice(1).reduce((sum, { count }) => sum + count, 0)
  if (strays.length > MOST_STRAY_SYMBOLS || strayCells > Math.max(1, (census.rows * census.cols) / 5)) {
    const cells = isNumbers ? '0 path, 1 wall, 2 start, 3 end' : 'a wall, floor, start or end'
    throw new InputError(
      `It does not look like a maze: line ${census.firstLineOf(strays[0])} has ${quote(strays[0].name)}, one of ${strays.length} symbols that are not ${cells}.`,
    )
  }
}

/** Gives the maze what ends its rare symbols and its gaps suggest, and a doubt for each symbol that nothing explains. */
export function explainStrays(maze: Maze, census: Census, strays: Usage[]): Doubt[] {
  const doubts: Doubt[] = []
  const rest = guessEndpoints(maze, census, strays, doubts)
  useOpenings(maze)
  return [...doubts, ...rest.filter((usage) => !isTrail(maze, census, usage)).map((usage) => strayDoubt(census, usage))]
}

/** Rare unknown symbols stand in for missing endpoints, where there are just enough. Returns those still unexplained. */
function guessEndpoints(maze: Maze, census: Census, strays: Usage[], doubts: Doubt[]): Usage[] {
  const missing = [maze.start === NO_CELL && 'start', maze.ends.length === 0 && 'end'].filter(Boolean)
  const rare = strays.filter(({ count }) => count <= missing.length)
  const cells = rare.flatMap((usage) => census.cellsOf(usage)).sort((a, b) => a - b)
  if (cells.length === 0 || cells.length !== missing.length) return strays
  if (maze.start === NO_CELL) maze.start = cells[0]
  if (maze.ends.length === 0) maze.ends = cells.slice(-1)
  const guesses = cells.map((cell, at) => {
    const name = rare.find(({ id }) => id === census.idAt(cell))?.name ?? ''
    return `${quote(name)} in line ${census.symbolRows[Math.floor(cell / maze.cols)].line} was read as the ${missing[at]}`
  })
  doubts.push({ message: `${guesses.join(', and ')}.`, remedy: 'endpoints' })
  return strays.filter((usage) => !rare.includes(usage))
}

/** Whether a symbol draws a solution: an unbroken line with an endpoint at each of its ends. */
function isTrail(maze: Maze, census: Census, usage: Usage): boolean {
  if (!hasStartAndEnd(maze)) return false
  const grid = gridOf(maze)
  const endpoints = new Set([maze.start, ...maze.ends])
  const links = (cell: number): number =>
    FOUR_SIDES.map((side) => neighbour(grid, cell, side)).filter(
      (next) => next !== NO_CELL && (census.idAt(next) === usage.id || endpoints.has(next)),
    ).length
  return links(maze.start) > 0 && census.cellsOf(usage).every((cell) => endpoints.has(cell) || links(cell) >= 2)
}

function strayDoubt(census: Census, usage: Usage): Doubt {
  const times = usage.count > 1 ? `${formatCount(usage.count)} times, first ` : ''
  return {
    message: `${quote(usage.name)} stands ${times}in line ${census.firstLineOf(usage)}, and was read as floor.`,
    remedy: 'walls',
  }
}
