import { isFloor, NO_CELL } from '../maze/cell'
import type { Position } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import type { Doubt } from './reading'

const statement = (names: string): RegExp =>
  new RegExp(
    `\\b(?:${names})(?:[_ ]?(?:pos|position|point|cell|node))?["']?\\s{0,9}([:=,;\\t ])[\\s"'([{]{0,40}` +
      `(?:(x|y|row|col|column)["']?\\s?[:=]\\s?)?(\\d+)[\\s,;"']{1,40}(?:\\w{1,6}["']?\\s?[:=]\\s?)?(\\d+)`,
    'i',
  )
const START_STATEMENT = statement('start|entry|entrance|source|src|begin')
const END_STATEMENT = statement('end|exit|goal|finish|target|destination|dest')

/** Two numbers, and which comes first where the file says so. */
export interface StatedPlace {
  numbers: Position
  first?: 'row' | 'col'
  /** It is written as such files write x, y. */
  isLikelyXy?: boolean
}

/** From lines such as `Start: 3,0` or `goal = (4, 4)`. */
export function statedPlaces(notes: string): StatedPlace[] {
  const places = [START_STATEMENT, END_STATEMENT].flatMap((pattern): StatedPlace[] => {
    const match = pattern.exec(notes)
    if (!match) return []
    const axis = match[2]?.toLowerCase()
    const first = axis ? (axis === 'y' || axis === 'row' ? 'row' : 'col') : undefined
    const isLikelyXy = match[1] === ':' && !/[[{"']/.test(match[0])
    return [{ numbers: [Number(match[3]), Number(match[4])], first, isLikelyXy }]
  })
  return places.length === 2 ? places : []
}

/**
 * Places a start and an end that a file gives in numbers. They may be x, y or row, column: the order that lands on floor
 * wins, and then the likelier one. Returns a doubt where that is not enough.
 */
export function useStatedPlaces(maze: Maze, places: StatedPlace[]): Doubt[] {
  const { isLikelyXy } = places[0]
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
    const place = `${['start', 'end'][lost]} that it names, ${places[lost].numbers.join(',')},`
    return [{ message: `The ${place} is in a wall or outside the maze.`, remedy: 'endpoints' }]
  }
  maze.start = chosen[0]
  maze.ends = [chosen[1]]
  if (isLikelyXy || !byRow || !byCol || byRow.join() === byCol.join()) return []
  return [{ message: 'Its start and end were read as row, column, but could be x, y.', remedy: 'endpoints' }]
}
