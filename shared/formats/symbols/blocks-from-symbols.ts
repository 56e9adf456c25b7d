import { formatCount } from '../../counts'
import { InputError } from '../../input-error'
import { checkMazeCount } from '../../limits'
import { FOUR_SIDES, isFloor, NO_CELL } from '../../maze/cell'
import { neighbour } from '../../maze/grid'
import { gridOf } from '../../maze/grid-of'
import { hasStartAndEnd, type Maze } from '../../maze/maze'
import { useOpenings } from '../endpoints'
import type { Doubt, Reading, ReadOptions } from '../reading'
import { joinReadings } from '../reading'
import { lineError, noMazeError, quote } from '../source'
import { statedPlaces, useStatedPlaces, type StatedPlace } from '../stated-places'
import type { Alphabet, SymbolRow } from './alphabet'
import { buildBlocks } from './build-blocks'
import { Census, type Usage } from './census'
import { chooseWalls, type WallChoice } from './choose-walls'
import { END_SYMBOLS, isArrow, isLikelyFloor, isSureFloor, PLURAL_ENDS, START_SYMBOLS } from './conventions'

export interface SymbolSource {
  alphabet: Alphabet
  /** The text round the grid, which may hold a legend, or say where the start and end are. */
  notes: string
  /** Given by the file in some other way than the notes. */
  places?: StatedPlace[]
}

/** Blocks from runs of rows. Each run is a maze, unless the only start and the only end show that they are one. */
export function readSymbolGrids(grids: SymbolRow[][], source: SymbolSource, options: ReadOptions): Reading {
  checkMazeCount(grids.length)
  if (grids.length === 1) return blocksFromSymbols(grids[0], source, options)
  const apart = joinReadings(grids.map((rows) => blocksFromSymbols(rows, { ...source, notes: '' }, options)))
  const { mazes } = apart
  const starts = mazes.filter(({ start }) => start !== NO_CELL).length
  const ends = mazes.filter((maze) => maze.ends.length > 0).length
  const isOne = starts === ends && (starts === 1 || (starts === 0 && statedPlaces(source.notes).length > 0))
  if (!isOne || mazes.some((maze) => hasStartAndEnd(maze) || maze.cols !== mazes[0].cols)) return apart
  return blocksFromSymbols(grids.flat(), source, options)
}

function blocksFromSymbols(rows: SymbolRow[], source: SymbolSource, options: ReadOptions): Reading {
  const census = new Census(rows, source.alphabet)
  const { usages } = census
  const named = options.walls?.map((symbol) => source.alphabet.idOf(symbol))
  const choice = named
    ? { walls: usages.filter(({ id }) => named.includes(id)), doubts: [] }
    : chooseWalls(census, source.notes)
  const marks = findMarks(usages.filter((usage) => !choice.walls.includes(usage)))
  const plain = usages.filter((usage) => usage !== marks.start && usage !== marks.end)
  const floor =
    plain.find((usage) => !choice.walls.includes(usage) && isFloorLike(usage)) ??
    plain.find((usage) => !choice.walls.includes(usage) && (usage.count > 2 || plain.length === 2))
  const strays = named
    ? []
    : plain.filter((usage) => usage !== floor && !choice.walls.includes(usage) && !isPlainFloor(usage))
  refuseNonsense(census, strays, choice)

  const walls = options.invert ? plain.filter((usage) => usage === floor) : choice.walls
  const maze = buildBlocks(census, walls)
  if (!maze.cells.some(isFloor) && !options.invert && !named)
    throw new InputError('No maze was found in it: it is all wall.')
  if (marks.start) maze.start = census.cellsOf(marks.start)[0]
  if (marks.end) maze.ends = census.cellsOf(marks.end)

  const doubts = options.invert ? choice.doubts.filter(({ remedy }) => remedy !== 'invert') : choice.doubts
  const places = source.places ?? statedPlaces(source.notes)
  if (maze.start === NO_CELL && maze.ends.length === 0 && places.length > 0)
    doubts.push(...useStatedPlaces(maze, places))
  const unexplained = guessEndpoints(maze, census, strays, doubts)
  // In a matrix, gaps in the border are seldom meant as the way in and out.
  if (!census.named('0')) useOpenings(maze)
  doubts.push(...unexplained.filter((usage) => !isTrail(maze, census, usage)).map((usage) => strayDoubt(census, usage)))
  return {
    mazes: [maze],
    doubts,
    symbols: plain.map((usage) => ({ symbol: usage.name, isWall: walls.includes(usage) })),
  }
}

const isFloorLike = ({ name }: Usage): boolean => isSureFloor(name) || isLikelyFloor(name)
const isPlainFloor = ({ name, count }: Usage): boolean =>
  isArrow(name) || (isSureFloor(name) && (count > 1 || name !== '.'))

export function findMarks<Mark extends { name: string; count: number }>(
  candidates: Mark[],
): { start?: Mark; end?: Mark } {
  const find = (symbols: string[], fits: (mark: Mark) => boolean): Mark | undefined =>
    symbols.flatMap((symbol) => candidates.filter((mark) => mark.name.toLowerCase() === symbol && fits(mark)))[0]
  const start = find(START_SYMBOLS, ({ count }) => count === 1)
  // Pac-Man's goal is the last dot.
  const dot = start?.name === 'P' && candidates.some(({ name }) => name === ' ') ? ['.'] : []
  const end = find(
    [...END_SYMBOLS, ...dot],
    (mark) =>
      mark.count === 1 || (PLURAL_ENDS.has(mark.name.toLowerCase()) && (mark !== candidates[0] || mark.count <= 4)),
  )
  return { start, end }
}

const MOST_STRAY_SYMBOLS = 8

/** A value that no maze holds is an error, and a grid made largely of unknown symbols is some other table or text. */
function refuseNonsense(census: Census, strays: Usage[], { walls, doubts }: WallChoice): void {
  const isNumbers = census.named('0') !== undefined
  if (!isNumbers && Math.min(census.rows, census.cols) === 1 && strays.length + doubts.length > 0) throw noMazeError()
  const odd = [...strays, ...walls.filter(({ count }) => count === 1)]
  const word = odd.find(({ name }) => [...name].length > 1 && !/^(true|false|wall)$/.test(name))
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
