import { latin1toString } from '@exodus/bytes/single-byte.js'
import { InputError } from '../base/input-error'
import { checkCellCount, checkMazeCount } from '../base/limits'
import { excerptOf } from './excerpt'
import type { Reader } from './reading'
import { quote } from './source'
import { Alphabet, type SymbolRow } from './symbols/alphabet'
import { readGrids } from './symbols/rank'

type ValueAt = (view: DataView, at: number, isLittleEndian: boolean) => number | bigint | boolean | string

/** By NumPy's names: a kind, then a size in bytes or characters. */
const TYPES: Record<string, ValueAt | undefined> = {
  b1: (view, at) => view.getUint8(at) > 0,
  u1: (view, at) => view.getUint8(at),
  i1: (view, at) => view.getInt8(at),
  u2: (view, at, little) => view.getUint16(at, little),
  i2: (view, at, little) => view.getInt16(at, little),
  u4: (view, at, little) => view.getUint32(at, little),
  i4: (view, at, little) => view.getInt32(at, little),
  u8: (view, at, little) => view.getBigUint64(at, little),
  i8: (view, at, little) => view.getBigInt64(at, little),
  f2: (view, at, little) => view.getFloat16(at, little),
  f4: (view, at, little) => view.getFloat32(at, little),
  f8: (view, at, little) => view.getFloat64(at, little),
  S1: (view, at) => String.fromCharCode(view.getUint8(at) || 32),
  U1: (view, at, little) => String.fromCodePoint(Math.min(view.getUint32(at, little) || 32, 0x10ffff)),
}

const AS_TEXT = 'Save its rows and columns as text, with numpy.savetxt("maze.txt", maze, fmt="%s").'

/** What `numpy.save` writes: rows and columns of one maze, or a stack of them. */
export const readNpy: Reader = ({ bytes }, options) => {
  const damaged = new InputError('The NumPy array is damaged or cut short.')
  if (bytes.length < 12) throw damaged
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const first = bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true)
  const header = latin1toString(bytes.subarray(10, Math.min(first, 1000)))
  const shape = /'shape': *\(([\dL, ]*)\)/
    .exec(header)?.[1]
    .match(/\d{1,15}/g)
    ?.map(Number)
  if (!shape || shape.includes(0)) throw damaged
  const [, order, type = 'records'] = /'descr': *'([<>|=])(\w+)'/.exec(header) ?? []
  const valueAt = Object.hasOwn(TYPES, type) && TYPES[type]
  if (!valueAt) throw new InputError(`It is a NumPy array of ${quote(type)}, not of numbers or characters. ${AS_TEXT}`)
  const [cols, rows, count = 1] = shape.toReversed()
  // Three or four values to a cell are the colours of a picture.
  if (!rows || shape.length > 3 || (shape.length === 3 && cols <= 4))
    throw new InputError(`It is a NumPy array of shape (${shape.join(', ')}), not rows and columns. ${AS_TEXT}`)
  checkCellCount(count * rows * cols)
  checkMazeCount(count)
  const size = type === 'U1' ? 4 : Number(type[1])
  if (first + count * rows * cols * size > bytes.length) throw damaged

  const isByColumn = /'fortran_order': *True/.test(header)
  const [perMaze, perRow, perCol] = isByColumn ? [1, count, count * rows] : [rows * cols, cols, 1]
  const alphabet = new Alphabet()
  const known = new Map<unknown, number>()
  const idOf = (value: unknown): number => alphabet.idOf(String(value))
  const rowOf = (maze: number, row: number): SymbolRow => {
    const ids = new Uint16Array(cols)
    for (let col = 0, at = first + size * (maze * perMaze + row * perRow); col < cols; col++, at += size * perCol)
      ids[col] = known.getOrInsertComputed(valueAt(view, at, order !== '>'), idOf)
    return { line: row + 1, ids }
  }
  const grids = Array.from({ length: count }, (_, maze) => Array.from({ length: rows }, (_, row) => rowOf(maze, row)))
  return { ...readGrids(grids, { alphabet, notes: '' }, options), sourceText: excerptOf(grids[0], alphabet) }
}
