import type { Alphabet, SymbolRow } from './symbols/alphabet'

const MOST_CELLS_A_SIDE = 80

/** The top left of a grid as text in columns, for a file that a person cannot read. */
export function excerptOf(rows: SymbolRow[], { names }: Alphabet): string {
  const cells = rows
    .slice(0, MOST_CELLS_A_SIDE)
    .map(({ ids }) => Array.from(ids.subarray(0, MOST_CELLS_A_SIDE), (id) => names[id]))
  const width = Math.max(...cells.flat().map(({ length }) => length))
  return cells.map((row) => row.map((name) => name.padEnd(width)).join(' ')).join('\n')
}
