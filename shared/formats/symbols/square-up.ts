import { checkCellCount } from '../../limits'
import { commonest, greatestCommonDivisor, raggedError } from '../source'
import type { Alphabet, SymbolRow } from './alphabet'
import { BORDER_SHARE, isSureFloor } from './conventions'

const SPACE = ' '.charCodeAt(0)
const isInk = (id: number): boolean => id !== SPACE

/** Makes lines of characters a rectangle: spaces may be floor, indentation, padding between cells, or trimmed away. */
export function squareUp(rows: SymbolRow[], alphabet: Alphabet): SymbolRow[] {
  const firsts = rows.map(({ ids }) => ids.findIndex(isInk))
  const ends = rows.map(({ ids }) => ids.findLastIndex(isInk) + 1)
  const indent = firsts.reduce((least, first) => (first < 0 ? least : Math.min(least, first)), Infinity)
  const stride = strideOf(rows, indent)
  if (stride > 1) {
    const packed = rows.map(({ line, ids }) => ({
      line,
      ids: ids.subarray(indent).filter((_, at) => at % stride === 0),
    }))
    return squareUp(packed, alphabet)
  }

  const hasInnerSpace = rows.some(({ ids }, row) => ids.subarray(indent, ends[row]).includes(SPACE))
  const hasOtherFloor = (): boolean =>
    rows.some(({ ids }, row) => ids.subarray(indent, ends[row]).some((id) => isSureFloor(alphabet.names[id])))
  if (!hasInnerSpace && hasOtherFloor())
    return rows.map(({ line, ids }, row) => ({ line, ids: ids.subarray(indent, ends[row]) }))

  const shareAt = (values: number[], value: number): number =>
    values.filter((other) => other === value).length / rows.length
  const widest = ends.reduce((most, end) => Math.max(most, end))
  const usualEnd = commonest(ends)
  const hasLeftBorder = shareAt(firsts, indent) >= BORDER_SHARE
  const hasRightBorder = shareAt(ends, usualEnd) >= BORDER_SHARE || (rows.length < 8 && shareAt(ends, widest) > 0.5)
  const left = hasLeftBorder ? indent : 0
  if (hasLeftBorder && hasRightBorder && rows.length > 2) {
    const ragged = rows.findIndex(({ ids }, row) => {
      if (ends[row] >= usualEnd || ids.length >= usualEnd) return ends[row] > usualEnd
      // A way out on the right loses at least two spaces to trimming: the gap, and the floor that leads to it.
      const isAlone = ends[row - 1] === usualEnd && ends[row + 1] === usualEnd
      return row === 0 || row === rows.length - 1 ? ends[row] < usualEnd - 2 : isAlone && ends[row] === usualEnd - 1
    })
    if (ragged >= 0) throw raggedError(rows[ragged].line, ends[ragged] - left, usualEnd - left)
  }
  const shortest = rows.reduce((least, { ids }) => Math.min(least, ids.length), Infinity)
  const width = (hasRightBorder ? widest : Math.max(widest, shortest)) - left
  checkCellCount(width * rows.length)
  return rows.map(({ line, ids }) => {
    const kept = ids.subarray(left, left + width)
    if (kept.length === width) return { line, ids: kept }
    const padded = new Uint16Array(width).fill(SPACE)
    padded.set(kept)
    return { line, ids: padded }
  })
}

/** 2 where a space follows every cell, as in `# . #`. */
function strideOf(rows: SymbolRow[], indent: number): number {
  let stride = 0
  for (const { ids } of rows) {
    for (let at = indent; at < ids.length; at++) {
      if (isInk(ids[at])) stride = greatestCommonDivisor(stride, at - indent)
      if (stride === 1) return 1
    }
  }
  return stride
}
