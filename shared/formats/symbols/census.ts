import { checkCellCount } from '../../base/limits'
import { rimOf } from '../../maze/border-gaps'
import { commonest, raggedError } from '../source'
import type { Alphabet, SymbolRow } from './alphabet'

/** A side or a rim is a border when this much of it is wall. */
export const BORDER_SHARE = 0.75

/** How one symbol is used in a grid. */
export interface Usage {
  id: number
  name: string
  count: number
  /** The share of the grid's edge that it makes. */
  rimShare: number
}

/** A rectangle of symbols, counted. */
export class Census {
  readonly rows: number
  readonly cols: number
  /** The commonest first. */
  readonly usages: Usage[]

  constructor(
    readonly symbolRows: SymbolRow[],
    alphabet: Alphabet,
  ) {
    this.rows = symbolRows.length
    this.cols = commonest(symbolRows.map(({ ids }) => ids.length))
    const ragged = symbolRows.find(({ ids }) => ids.length !== this.cols)
    if (ragged) throw raggedError(ragged.line, ragged.ids.length, this.cols)
    checkCellCount(this.rows * this.cols)

    const rim = Uint16Array.from(rimOf(this), (cell) => this.idAt(cell))
    const onRim = alphabet.countsIn([rim])
    this.usages = [...alphabet.countsIn(symbolRows.map(({ ids }) => ids))]
      .map(([id, count]) => ({ id, name: alphabet.names[id], count, rimShare: (onRim.get(id) ?? 0) / rim.length }))
      .sort((a, b) => b.count - a.count)
  }

  idAt(cell: number): number {
    return this.symbolRows[Math.floor(cell / this.cols)].ids[cell % this.cols]
  }

  named(name: string): Usage | undefined {
    return this.usages.find((usage) => usage.name === name)
  }

  cellsOf({ id, count }: Usage): number[] {
    const cells: number[] = []
    for (let row = 0; cells.length < count; row++) {
      const { ids } = this.symbolRows[row]
      for (let col = ids.indexOf(id); col >= 0; col = ids.indexOf(id, col + 1)) cells.push(row * this.cols + col)
    }
    return cells
  }

  fillsColumn({ id }: Usage): boolean {
    return this.symbolRows[0].ids.some((_, col) => this.symbolRows.every(({ ids }) => ids[col] === id))
  }

  firstLineOf({ id }: Usage): number {
    return this.symbolRows.find(({ ids }) => ids.includes(id))?.line ?? 0
  }
}
