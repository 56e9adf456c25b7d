import { KIND, kindOf } from './cell'

// The window itself searches whole mazes with these, so they read four cells at a time.

const EACH_BYTE = 0x01010101
const wordsOf = (cells: Uint8Array): DataView => new DataView(cells.buffer, cells.byteOffset, cells.length)

export function hasKind(cells: Uint8Array, kind: number): boolean {
  const words = wordsOf(cells)
  const wanted = Math.imul(kind, EACH_BYTE)
  const whole = cells.length & ~3
  for (let cell = 0; cell < whole; cell += 4) {
    const alike = ~(words.getInt32(cell, true) ^ wanted) & (KIND * EACH_BYTE)
    // Both bits of some cell's kind are as wanted.
    if (alike & (alike << 1)) return true
  }
  return cells.subarray(whole).some((byte) => kindOf(byte) === kind)
}

/** The first cell from `first` on in which two mazes of one size differ, or their size if there is none. */
export function differenceFinder(a: Uint8Array, b: Uint8Array): (first: number) => number {
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)]
  return (first) => {
    let cell = first
    for (const last = a.length - 4; cell <= last && wordsA.getInt32(cell, true) === wordsB.getInt32(cell, true);)
      cell += 4
    while (cell < a.length && a[cell] === b[cell]) cell++
    return cell
  }
}
