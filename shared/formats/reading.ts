import type { Doubt } from '../base/doubt'
import type { JobContext } from '../base/job-context'
import type { Layout } from '../document/layout'
import type { Position } from '../maze/grid'
import type { Maze } from '../maze/maze'
import type { Source } from './source'

/** One reader serves these. */
export type TypedFormat = 'csv' | 'matrix' | 'text'

/** What a user can say about a file to correct how it is read. */
export interface ReadOptions {
  /** Without a format, the content decides. */
  format?: string
  /** Which of two readings that a doubt names. */
  reading?: 1 | 2
  /** Swap wall and floor. */
  invert?: boolean
  /** The symbols that are walls. All others are then floor. */
  walls?: string[]
  /** Whether a table's first row and column, where they count upward, are labels. */
  labels?: boolean
  start?: Position
  end?: Position
}

export interface SymbolUse {
  symbol: string
  isWall: boolean
}

export interface Reading {
  mazes: Maze[]
  /** Where a reader serves several formats: which this was. */
  format?: TypedFormat
  /** Where the file's own text would tell a person little: the first of its cells, as text. */
  sourceText?: string
  /** Only our own format has one. */
  layout?: Layout
  /** Empty for a clear file. */
  doubts: Doubt[]
  /** Of a grid of symbols: all but the start's and end's, the commonest first. */
  symbols?: SymbolUse[]
}

/** Gives null for a file of another kind, and throws an InputError for a damaged one of its own kind. */
export type Reader = (
  source: Source,
  options: ReadOptions,
  context: JobContext,
) => Reading | null | Promise<Reading | null>

export const clearReading = (maze: Maze): Reading => ({ mazes: [maze], doubts: [] })

export const joinReadings = (readings: Reading[]): Reading => ({
  mazes: readings.flatMap(({ mazes }) => mazes),
  doubts: readings.flatMap(({ doubts }) => doubts),
  symbols: readings[0].symbols,
})
