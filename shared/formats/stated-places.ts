import type { Doubt } from '../base/doubt'
import { isFloor, NO_CELL } from '../maze/cell'
import type { Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'

const statement = (names: string): RegExp =>
  new RegExp(
    `\\b(?:${names})(?:[_ ]?(?:pos|position|point|cell|node))?(?: ?\\(\\w+, ?\\w+\\)| at)?["']?\\s{0,9}([:=,;\\t ])[\\s"'([{]{0,40}` +
      `(?:(x|y|row|col|column)["']?\\s?[:=]\\s?)?(\\d+)[\\s,;"']{1,40}(?:\\w{1,6}["']?\\s?[:=]\\s?)?(\\d+)`,
    'i',
  )
const STATEMENTS = ['start|entry|entrance|source|src|begin', 'end|exit|goal|finish|target|destination|dest'].map(
  statement,
)

/** Two numbers, and which comes first where the file says so. */
export interface StatedPlace {
  numbers: Position
  first?: 'row' | 'col'
  /** It is written as such files write x, y. */
  isLikelyXy?: boolean
}

/** The start, then the end. */
export type StatedPlaces = (StatedPlace | undefined)[]

export const statementsIn = (notes: string): string[] => STATEMENTS.flatMap((pattern) => pattern.exec(notes)?.[0] ?? [])

/** From lines such as `Start: 3,0` or `goal = (4, 4)`. */
export const statedPlaces = (notes: string): StatedPlaces =>
  STATEMENTS.map((pattern) => {
    const match = pattern.exec(notes)
    if (!match) return undefined
    const axis = (match[2] ?? /\b(x(?=, ?y)|row(?=, ?col))/i.exec(notes)?.[1])?.toLowerCase()
    const first = axis ? (axis === 'y' || axis === 'row' ? 'row' : 'col') : undefined
    const isLikelyXy = match[1] === ':' && !/[[({"']/.test(match[0])
    return { numbers: [Number(match[3]), Number(match[4])], first, isLikelyXy }
  })

/** Course files give bare numbers round the rows: the size, or a start and an end, or both. */
export function placesInNumbers(
  numbers: number[],
  rows: number,
  cols: number,
): { hasSize: boolean; places?: StatedPlaces } {
  const size = numbers.length % 2 ? [numbers[0], numbers[0]] : numbers.slice(0, 2)
  const hasSize = [1, 2, 5, 6].includes(numbers.length) && [`${rows},${cols}`, `${cols},${rows}`].includes(size.join())
  if (numbers.length < 4 || (numbers.length > 4 && !hasSize)) return { hasSize }
  const first = !hasSize || rows === cols ? undefined : size[0] === rows ? 'row' : 'col'
  return { hasSize, places: [-4, -2].map((at) => ({ numbers: numbers.slice(at).slice(0, 2) as Position, first })) }
}

/**
 * Places a start and an end that a file gives in numbers. They may be x, y or row, column: the order that lands on floor
 * wins, and then the likelier one. Returns a doubt where that is not enough.
 */
export function useStatedPlaces(maze: Maze, [start, end]: StatedPlaces): Doubt[] {
  // Marks in the maze come first.
  if (maze.start !== NO_CELL) start = undefined
  if (maze.ends.length > 0) end = undefined
  const places = [start, end].filter((place) => place !== undefined)
  if (places.length === 0) return []
  const isLikelyXy = places[0].isLikelyXy && !places[0].first
  const grid = gridOf(maze)
  const floorAt = ([row, col]: Position): number => {
    const cell = grid.cellOf(row, col)
    return cell !== NO_CELL && isFloor(maze.cells[cell]) ? cell : NO_CELL
  }
  const orders = (['row', 'col'] as const).map((order) =>
    places.map(({ numbers: [a, b], first = order }) => floorAt(first === 'row' ? [a, b] : [b, a])),
  )
  const [byRow, byCol] = orders.map((cells) => (cells.includes(NO_CELL) ? null : cells))
  const chosen = isLikelyXy ? (byCol ?? byRow) : (byRow ?? byCol)
  if (!chosen) {
    const lost = orders[isLikelyXy ? 1 : 0].indexOf(NO_CELL)
    const place = `${places[lost] === start ? 'start' : 'end'} that it names, ${places[lost].numbers.join(',')},`
    return [{ message: `The ${place} is in a wall or outside the maze.`, remedy: 'endpoints' }]
  }
  if (start) maze.start = chosen[0]
  if (end) maze.ends = chosen.slice(-1)
  if (isLikelyXy || !byRow || !byCol || byRow.join() === byCol.join()) return []
  return [{ message: 'Its start and end were read as row, column, but could be x, y.', remedy: 'endpoints' }]
}
