import { fromBase64 } from '@exodus/bytes/base64.js'
import { InputError } from '../../base/input-error'
import { checkCellCount } from '../../base/limits'
import { quote } from '../source'
import { inflateTo } from '../unpack'
import type { Chunk, Layer } from './map'

/** The four bits above say how a tile is flipped or turned. */
export const TILE_BITS = 0x0fffffff

/** A rectangle of a layer's tiles. 0 is an empty cell. */
export interface Patch extends Omit<Chunk, 'data'> {
  layer: Layer
  tiles: Uint32Array
}

/** A layer of an endless map comes in chunks. */
export function patchesOf(layers: Layer[]): Patch[] {
  const chunks = layers.flatMap((layer) =>
    (layer.chunks ?? (layer.data === undefined ? [] : [layer])).map((chunk) => ({ layer, chunk })),
  )
  checkCellCount(chunks.reduce((sum, { chunk }) => sum + chunk.width * chunk.height, 0))
  return chunks.map(({ layer, chunk }) => ({
    ...chunk,
    layer,
    tiles: tilesOf(chunk, layer).map((tile) => tile & TILE_BITS),
  }))
}

function tilesOf({ data = [], width, height }: Chunk, { name, encoding, compression }: Layer): Uint32Array {
  const subject = `The layer ${quote(name)}`
  if (compression === 'zstd') {
    throw new InputError(
      `${subject} is packed with Zstandard. In Tiled, under Map Properties, choose another Tile Layer Format.`,
    )
  }
  let tiles: Uint32Array
  if (typeof data === 'string' && encoding === 'base64') {
    const packed = bytesOf(data, subject)
    const bytes = compression ? inflateTo(4 * width * height, packed, subject) : packed
    const view = new DataView(bytes.buffer, bytes.byteOffset)
    tiles = new Uint32Array(bytes.length >> 2).map((_, at) => view.getUint32(4 * at, true))
  } else {
    const numbers: unknown[] = typeof data === 'string' ? data.split(',', width * height + 1).map(Number) : data
    if (!numbers.every(Number.isInteger)) throw new InputError(`${subject} has a tile that is no number.`)
    tiles = new Uint32Array(numbers as number[])
  }
  if (tiles.length !== width * height)
    throw new InputError(
      `${subject} should have ${height} rows of ${width} tiles, but has ${tiles.length > width * height ? 'more' : 'fewer'}.`,
    )
  return tiles
}

function bytesOf(base64: string, subject: string): Uint8Array {
  try {
    return fromBase64(base64.trim())
  } catch {
    throw new InputError(`${subject} is damaged or cut short.`)
  }
}

export interface Box {
  left: number
  top: number
  rows: number
  cols: number
}

/** The whole of a map with a size, or the part of an endless one that has tiles. */
export function boxOf(patches: Patch[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  const take = (x: number, y: number): void => {
    ;[left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)]
  }
  for (const { x, y, width, tiles, layer } of patches) {
    const takeTile = (at: number): void => take(x + (at % width), y + Math.floor(at / width))
    if (layer.chunks) tiles.forEach((tile, at) => tile && takeTile(at))
    else if (tiles.length > 0) [0, tiles.length - 1].forEach(takeTile)
  }
  if (left > right) throw new InputError('The Tiled map has no tiles.')
  const box = { left, top, rows: bottom - top + 1, cols: right - left + 1 }
  checkCellCount(box.rows * box.cols)
  return box
}
