import { crc32 } from '@exodus/bytes/crc.js'
import { Unzlib } from 'fflate'
import { InputError } from '../base/input-error'
import { checkPixelCount } from '../base/limits'
import { createPicture, packColour, type Picture } from './picture'

// fast-png garbles interlaced pictures of under 8 bits, inflates without bound, and holds three copies of the pixels.
// This keeps two rows, and stops at the last one.

const damaged = (cause: string): InputError => new InputError(`The PNG is damaged: ${cause}.`)

const GREY = 0
const INDEXED = 3
const GREY_ALPHA = 4
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4]
/** Left, top, and the steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
]
/** Deflate packs at most this many bytes into one. */
const MOST_INFLATION = 1032
const PIECE_BYTES = 16_384

interface Header {
  width: number
  height: number
  depth: number
  type: number
  isInterlaced: boolean
}

export function decodePng(bytes: Uint8Array): Picture {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (bytes.length < 33) throw damaged('it ends too soon')
  const header = {
    width: view.getUint32(16),
    height: view.getUint32(20),
    depth: bytes[24],
    type: bytes[25],
    isInterlaced: bytes[28] === 1,
  }
  const { width, height, depth, type } = header
  checkPixelCount(width, height)
  const depths = type === GREY ? [1, 2, 4, 8, 16] : type === INDEXED ? [1, 2, 4, 8] : [8, 16]
  if (!width || !height || !CHANNELS[type] || !depths.includes(depth)) throw damaged('its header makes no sense')
  if ((width * height * depth * CHANNELS[type]) / 8 > bytes.length * MOST_INFLATION) throw damaged('it ends too soon')

  const chunks: Record<string, Uint8Array[]> = { IHDR: [], PLTE: [], tRNS: [], IDAT: [] }
  for (let at = 8, name = ''; name !== 'IEND' && at + 12 <= bytes.length;) {
    const end = at + 8 + view.getUint32(at)
    if (end + 4 > bytes.length) throw damaged('it ends too soon')
    name = String.fromCharCode(...bytes.subarray(at + 4, at + 8))
    if (Object.hasOwn(chunks, name)) {
      if (crc32(bytes.subarray(at + 4, end)) !== view.getUint32(end)) throw damaged('a checksum is wrong')
      chunks[name].push(bytes.subarray(at + 8, end))
    }
    at = end + 4
  }
  if (chunks.IHDR.length !== 1) throw damaged('its header makes no sense')

  const picture = createPicture(width, height)
  const rows = rowsOf(header, pixelReader(header, chunks.PLTE[0], chunks.tRNS[0]), picture)
  inflateInto(rows, chunks.IDAT)
  return picture
}

/** Fills each buffer that `rows` yields. */
function inflateInto(rows: Generator<Uint8Array, void>, chunks: Uint8Array[]): void {
  let row = rows.next().value
  let filled = 0
  const inflater = new Unzlib((data) => {
    for (let at = 0; row && at < data.length;) {
      const piece = data.subarray(at, at + row.length - filled)
      row.set(piece, filled)
      at += piece.length
      filled += piece.length
      if (filled === row.length) [row, filled] = [rows.next().value, 0]
    }
  })
  try {
    for (const chunk of chunks) {
      for (let at = 0; row && at < chunk.length; at += PIECE_BYTES) inflater.push(chunk.subarray(at, at + PIECE_BYTES))
    }
    if (row) inflater.push(new Uint8Array(0), true)
  } catch {
    throw damaged('its pixels cannot be unpacked')
  }
  if (row) throw damaged('it ends too soon')
}

type PixelReader = (row: Uint8Array, x: number) => number

/** Yields a buffer for each row, with its filter's number first, and paints it once it has been filled. */
function* rowsOf(
  { width, height, depth, type, isInterlaced }: Header,
  colourAt: PixelReader,
  picture: Picture,
): Generator<Uint8Array, void> {
  const pixelBits = depth * CHANNELS[type]
  for (const [left, top, across, down] of isInterlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    const count = Math.ceil((width - left) / across)
    if (count <= 0) continue
    let [row, above] = [0, 1].map(() => new Uint8Array(1 + Math.ceil((count * pixelBits) / 8)))
    for (let y = top; y < height; y += down) {
      yield row
      unfilter(row[0], row.subarray(1), above.subarray(1), Math.ceil(pixelBits / 8))
      paint(picture.colours.subarray(y * width + left), across, count, row.subarray(1), colourAt)
      ;[row, above] = [above, row]
    }
  }
}

function paint(colours: Uint16Array, step: number, count: number, row: Uint8Array, colourAt: PixelReader): void {
  for (let x = 0; x < count; x++) colours[x * step] = colourAt(row, x)
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, back: number): void {
  if (filter > 4) throw damaged('a row has an unknown filter')
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < back ? 0 : row[at - back]
    const up = above[at]
    if (filter === 1) row[at] += left
    else if (filter === 2) row[at] += up
    else if (filter === 3) row[at] += (left + up) >> 1
    else row[at] += paeth(left, up, at < back ? 0 : above[at - back])
  }
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner)
  const fromUp = Math.abs(left - corner)
  const fromCorner = Math.abs(left + up - 2 * corner)
  return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner
}

/** Of 16 bits, only the high byte is read. */
function pixelReader({ depth, type }: Header, palette?: Uint8Array, clear?: Uint8Array): PixelReader {
  const step = depth === 16 ? 2 : 1
  const size = step * CHANNELS[type]
  const clearAt = (channel: number): number | undefined => clear?.[2 * channel + 2 - step]
  if (type === GREY || type === INDEXED) {
    if (type === INDEXED && !palette) throw damaged('it has no palette')
    const bits = Math.min(8, depth)
    const most = (1 << bits) - 1
    const table = Uint16Array.from({ length: most + 1 }, (_, value) => {
      const grey = (value * 255) / most
      if (type === GREY || !palette) return packColour(grey, grey, grey, value === clearAt(0) ? 0 : 255)
      return packColour(palette[3 * value], palette[3 * value + 1], palette[3 * value + 2], clear?.[value] ?? 255)
    })
    if (depth >= 8) return (row, x) => table[row[x * step]]
    return (row, x) => table[(row[(x * bits) >> 3] >> (8 - bits - ((x * bits) & 7))) & most]
  }
  if (type === GREY_ALPHA)
    return (row, x) => packColour(row[x * size], row[x * size], row[x * size], row[x * size + step])
  const [clearRed, clearGreen, clearBlue] = [0, 1, 2].map((channel) => clearAt(channel) ?? -1)
  const hasAlpha = CHANNELS[type] === 4
  return (row, x) => {
    const red = row[x * size]
    const green = row[x * size + step]
    const blue = row[x * size + 2 * step]
    const isClear = red === clearRed && green === clearGreen && blue === clearBlue
    return packColour(red, green, blue, hasAlpha ? row[x * size + 3 * step] : isClear ? 0 : 255)
  }
}
