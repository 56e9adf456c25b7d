import type { Doubt } from '../../base/doubt'
import { InputError } from '../../base/input-error'
import { checkMazeCount } from '../../base/limits'
import { NO_CELL } from '../../maze/cell'
import { hasStartAndEnd, type Maze } from '../../maze/maze'
import { joinReadings, type Reading, type ReadOptions, type TypedFormat } from '../reading'
import { statedPlaces } from '../stated-places'
import type { SymbolRow } from './alphabet'
import { legendIn } from './conventions'
import { CLEAR_LEAD } from './likeness'
import { readSymbols, type SymbolSource } from './roles'

/** One guess at which cells make the mazes. */
export interface Layout extends SymbolSource {
  /** How unlikely it is, before the mazes are looked at: see `likeness.ts`. */
  cost: number
  /** The rows of each maze. It throws where they cannot be one. */
  grids: () => SymbolRow[][]
  format?: TypedFormat
  doubts?: Doubt[]
}

/** Layouts that share a cost, and are worked out only if they could win. */
export interface Family {
  cost: number
  layouts: () => Iterable<Layout>
}

/** A damaged file is about as likely as a maze with little to recommend it. */
const DAMAGE_COST = 8
/** A legend, a start and an end are looked for within this many characters of either end of the notes. */
const REACH = 20_000

/** The likeliest reading. Where another is close, it comes with a doubt that names both. Families come cheapest first. */
export function bestReading(families: Family[], options: ReadOptions): Reading | null {
  const ranked: { cost: number; outcome: Reading | InputError }[] = []
  const attempt = (cost: number, work: () => void): void => {
    if (cost >= (ranked[0]?.cost ?? Infinity) + CLEAR_LEAD) return
    try {
      work()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      ranked.push({ cost: cost + DAMAGE_COST, outcome: error })
    }
    ranked.sort((a, b) => a.cost - b.cost)
  }
  for (const family of families) {
    attempt(family.cost, () => {
      for (const layout of [...family.layouts()].sort((a, b) => a.cost - b.cost)) {
        attempt(family.cost + layout.cost, () => {
          const { reading, cost } = readLayout(layout, options)
          ranked.push({ cost: family.cost + layout.cost + cost, outcome: reading })
        })
      }
    })
  }
  const [best, ...others] = ranked
    .filter(({ cost }) => cost < ranked[0].cost + CLEAR_LEAD)
    .map(({ outcome }) => outcome)
  if (!best) return null
  if (best instanceof InputError) throw best
  const rival = others.find((other): other is Reading => !(other instanceof InputError) && !isSame(best, other))
  if (!rival || options.reading) return options.reading === 2 && rival ? rival : best
  const choices = [best, rival].map(({ mazes: [{ rows, cols }, ...more] }) =>
    more.length > 0 ? `${more.length + 1} mazes, the first ${rows} × ${cols} blocks` : `${rows} × ${cols} blocks`,
  )
  if (choices[0] === choices[1]) choices[1] += ', lined up in another way'
  const message = `It was read as ${choices[0]}, but could be ${choices[1]}.`
  return { ...best, doubts: [{ message, remedy: 'reading', choices }, ...best.doubts] }
}

export const readGrids = (grids: SymbolRow[][], source: SymbolSource, options: ReadOptions): Reading =>
  readLayout({ ...source, cost: 0, grids: () => grids }, options).reading

const isSame = (a: Reading, b: Reading): boolean =>
  a.mazes.length === b.mazes.length && a.mazes.every((maze, at) => isSameMaze(maze, b.mazes[at]))

const isSameMaze = (a: Maze, b: Maze): boolean =>
  `${[a.rows, a.cols, a.start, a.ends]}` === `${[b.rows, b.cols, b.start, b.ends]}` &&
  a.cells.every((byte, cell) => byte === b.cells[cell])

/** Each run of rows is a maze, unless the only start and the only end show that they are one. */
function readLayout(layout: Layout, options: ReadOptions): { reading: Reading; cost: number } {
  const grids = layout.grids()
  checkMazeCount(grids.length)
  const notes =
    layout.notes.length > 2 * REACH ? layout.notes.slice(0, REACH) + layout.notes.slice(-REACH) : layout.notes
  const [legend, places] = [legendIn(notes), layout.places ?? statedPlaces(notes)]
  const parts = grids.map((rows) =>
    readSymbols(rows, { ...layout, places: grids.length > 1 ? [] : places }, legend, options),
  )
  const { mazes, doubts, symbols } = joinReadings(parts)
  const starts = mazes.filter(({ start }) => start !== NO_CELL).length
  const isOne =
    starts === mazes.filter(({ ends }) => ends.length > 0).length && (starts === 1 || (!starts && places[0]))
  if (mazes.length > 1 && isOne && !mazes.some((maze) => hasStartAndEnd(maze) || maze.cols !== mazes[0].cols))
    return readLayout({ ...layout, grids: () => [grids.flat()] }, options)
  const reading = { mazes, symbols, doubts: [...(layout.doubts ?? []), ...doubts], format: layout.format }
  return { reading, cost: Math.max(...parts.map(({ cost }) => cost)) }
}
