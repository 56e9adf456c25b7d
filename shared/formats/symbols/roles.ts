import { InputError } from '../../base/input-error'
import { hasStartAndEnd } from '../../maze/maze'
import type { Reading, ReadOptions } from '../reading'
import { quote } from '../source'
import { useStatedPlaces, type StatedPlaces } from '../stated-places'
import type { Alphabet, SymbolRow } from './alphabet'
import { buildBlocks } from './build-blocks'
import { castingsOf, doubtsIfInverted, type Casting } from './castings'
import { Census } from './census'
import type { Role } from './conventions'
import { CLEAR_LEAD, hasBorder, MOST_UNLIKENESS, unlikeness } from './likeness'
import { explainStrays, refuseNonsense } from './strays'

export interface SymbolSource {
  alphabet: Alphabet
  /** The text round the grid, which may hold a legend, or say where the start and end are. */
  notes: string
  /** Given by the file in some other way than the notes. */
  places?: StatedPlaces
}

/** The likeliest maze in a rectangle of symbols, and what it costs. */
export function readSymbols(
  rows: SymbolRow[],
  source: SymbolSource,
  legend: Map<string, Role>,
  options: ReadOptions,
): Reading & { cost: number } {
  const census = new Census(rows, source.alphabet)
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
  // With neither a whole border nor a custom to go by, the gaps between the walls of a maze make a maze too.
  const isClose = (other: typeof best): boolean =>
    other.total < best.total + CLEAR_LEAD ||
    other.cost < best.cost ||
    (other.cost === best.cost && !hasBorder(census, best, 0))
  const rival = rivals.find(
    (other) => isClose(other) && new Set(other.walls).symmetricDifference(new Set(best.walls)).size > 0,
  )
  if (rival && doubts.length === 0) {
    const [taken, other] = [best, rival].map(({ walls: [wall] }) => (wall ? quote(wall.name) : 'no symbol'))
    const message = `Nothing says which symbol is the wall: ${taken} was read as the wall, but it could be ${other}.`
    doubts.push({ message, remedy: 'walls' })
  }
  doubts.push(...useStatedPlaces(maze, source.places ?? []), ...explainStrays(maze, census, strays))
  const extras = plain.length - best.walls.length - 1
  return {
    mazes: [maze],
    doubts,
    symbols: plain.map((usage) => ({ symbol: usage.name, isWall: walls.includes(usage) })),
    cost: (hasBorder(census, best) ? 0 : 3.5) + 3 * Math.min(3, Math.abs(extras)) + (hasStartAndEnd(maze) ? 0 : 2),
  }
}
