import { formatCount } from '../../counts'
import { InputError } from '../../input-error'
import { FOUR_SIDES, NO_CELL } from '../../maze/cell'
import { neighbour } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { hasStartAndEnd, type Maze } from '../../maze/maze'
import { useOpenings } from '../endpoints'
import type { Doubt, Reading, ReadOptions } from '../reading'
import { lineError, noMazeError, quote } from '../source'
import { useStatedPlaces, type StatedPlaces } from '../stated-places'
import { isNumber, type Alphabet, type SymbolRow } from './alphabet'
import { buildBlocks } from './build-blocks'
import { castingsOf, doubtsIfInverted, type Casting } from './castings'
import { Census, type Usage } from './census'
import { leaningOf, legendIn, SURE } from './conventions'
import { CLEAR_LEAD, hasBorder, MOST_UNLIKENESS, unlikeness } from './likeness'

export interface SymbolSource {
  alphabet: Alphabet
  /** The text round the grid, which may hold a legend, or say where the start and end are. */
  notes: string
  /** Given by the file in some other way than the notes. */
  places?: StatedPlaces
}

/** The likeliest maze in a rectangle of symbols, and what it costs. */
export function readSymbols(rows: SymbolRow[], source: SymbolSource, options: ReadOptions): Reading & { cost: number } {
  const census = new Census(rows, source.alphabet)
  const legend = legendIn(source.notes)
  const ids = options.walls?.map((symbol) => source.alphabet.idOf(symbol))
  const castings = castingsOf(census, legend, ids && census.usages.filter(({ id }) => ids.includes(id)))
  const look = (casting: Casting): number => {
    const isFloorAt = (row: number, col: number): boolean =>
      casting.walls.every(({ id }) => id !== (rows[row]?.ids[col] ?? id))
    const lost = source.places?.filter(
      (place) => place && !isFloorAt(...place.numbers) && !isFloorAt(place.numbers[1], place.numbers[0]),
    )
    return Math.min(MOST_UNLIKENESS, unlikeness(census, casting) + 3 * (lost?.length ?? 0))
  }
  const [best, ...rivals] = castings
    .filter(({ cost }) => cost < castings[0].cost + MOST_UNLIKENESS + CLEAR_LEAD)
    .map((each, _, { length }) => ({ ...each, total: each.cost + (length > 1 ? look(each) : 0) }))
    .sort((a, b) => a.total - b.total)
  const { floor, start, end, strays } = best
  const plain = census.usages.filter((usage) => usage !== start && usage !== end)
  refuseNonsense(census, best)
  if (best.walls.length === census.usages.length && !options.invert && !ids)
    throw new InputError('No maze was found in it: it is all wall.')

  const walls = options.invert ? plain.filter((usage) => usage === floor) : best.walls
  const maze = buildBlocks(census, walls)
  if (start) maze.start = census.cellsOf(start)[0]
  if (end) maze.ends = census.cellsOf(end)
  const isStated = ids || [floor, ...best.walls].some((usage) => usage && legend.has(usage.name))
  const doubts = isStated || options.invert ? [] : doubtsIfInverted(census, best)
  // With neither a border nor a custom to go by, the gaps between the walls of a maze make a maze too.
  const isClose = (other: typeof best): boolean =>
    other.total < best.total + CLEAR_LEAD ||
    other.cost < best.cost ||
    (other.cost === best.cost && !hasBorder(census, best))
  const rival = rivals.find(
    (other) => isClose(other) && new Set(other.walls).symmetricDifference(new Set(best.walls)).size > 0,
  )
  if (rival && doubts.length === 0) {
    const [taken, other] = [best, rival].map(({ walls: [wall] }) => (wall ? quote(wall.name) : 'no symbol'))
    const message = `Nothing says which symbol is the wall: ${taken} was read as the wall, but it could be ${other}.`
    doubts.push({ message, remedy: 'walls' })
  }
  doubts.push(...useStatedPlaces(maze, source.places ?? []))
  const unexplained = guessEndpoints(maze, census, strays, doubts)
  useOpenings(maze)
  doubts.push(...unexplained.filter((usage) => !isTrail(maze, census, usage)).map((usage) => strayDoubt(census, usage)))
  const extras = plain.length - best.walls.length - 1
  return {
    mazes: [maze],
    doubts,
    symbols: plain.map((usage) => ({ symbol: usage.name, isWall: walls.includes(usage) })),
    cost: (hasBorder(census, best) ? 0 : 3.5) + 3 * Math.min(3, Math.abs(extras)) + (hasStartAndEnd(maze) ? 0 : 2),
  }
}

const MOST_STRAY_SYMBOLS = 8

/** A value that no maze holds is an error, and a grid made largely of unknown symbols is some other table or text. */
function refuseNonsense(census: Census, { strays, start, end }: Casting): void {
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
