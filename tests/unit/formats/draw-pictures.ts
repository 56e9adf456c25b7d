import { crc32 } from '@exodus/bytes/crc.js'
import { decode } from 'fast-png'
import { zlibSync } from 'fflate'
import jpeg from 'jpeg-js'
import { rasterise } from '@shared/image/encode-png'
import { context } from './support'

/** Rows of 0 and 1, from `0101 / 1100`. */
const rowsOf = (digits) => digits.split(' / ')

export interface Style {
  /** In pixels. The same for both gives blocks. */
  room: number
  wall: number
  margin?: number
  ink?: string
  ground?: string
  /** What draws a thin wall. */
  element?: 'rect' | 'line' | 'path' | 'polyline'
  cap?: string
  /** More SVG, given the middle of any block. */
  extra?: (at: (row: number, col: number) => string) => string
}

/** An SVG of bordered blocks on a lattice, drawn as other programs draw them. It shares no code with our own drawing. */
export function svgOf(
  digits,
  { room, wall, margin = 0, ink = '#000', ground = '#fff', element = 'rect', cap = 'square', extra }: Style,
) {
  const rows = rowsOf(digits)
  const from = (band) => margin + (band >> 1) * (room + wall) + (band & 1) * wall
  const middle = (band) => (from(band) + from(band + 1)) / 2
  const at = (row, col) => `${middle(col)} ${middle(row)}`
  const shapes = rows.flatMap((text, row) =>
    [...text].map((digit, col) => {
      if (digit !== '1') return ''
      if (element === 'rect') return `M${from(col)} ${from(row)}H${from(col + 1)}V${from(row + 1)}H${from(col)}z`
      if ((row + col) % 2 === 0) return ''
      const ends = row % 2 ? [at(row - 1, col), at(row + 1, col)] : [at(row, col - 1), at(row, col + 1)]
      const [x1, y1, x2, y2] = ends.join(' ').split(' ')
      if (element === 'line') return `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`
      return element === 'path' ? `<path d="M${ends.join('L')}"/>` : `<polyline points="${ends.join(' ')}"/>`
    }),
  )
  const walls =
    element === 'rect'
      ? `<path fill="${ink}" d="${shapes.join('')}"/>`
      : `<g fill="none" stroke="${ink}" stroke-width="${wall}" stroke-linecap="${cap}">${shapes.join('')}</g>`
  const [width, height] = [rows[0].length, rows.length].map((count) => Math.ceil(from(count) + margin))
  const page = `<rect width="${width}" height="${height}" fill="${ground}"/>`
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${page}${walls}${extra?.(at) ?? ''}</svg>`
}

export const pngOf = async (svg) => rasterise(svg, [await context.loadAsset('regularFont')], context)

export const jpegOf = async (svg, quality) => jpeg.encode(decode(await pngOf(svg)), quality).data

export function pngChunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(data)])
  const chunk = Buffer.alloc(body.length + 8)
  chunk.writeUInt32BE(data.length)
  body.copy(chunk, 4)
  chunk.writeUInt32BE(crc32(body), body.length + 4)
  return chunk
}

export function pngFile({ width, height, depth, type, isInterlaced = false }, ...chunks) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, Number(isInterlaced)])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    ...chunks,
    pngChunk('IEND', []),
  ])
}

/** The pass, from 1, of each pixel in a tile of 8 × 8. */
const ADAM7 = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777']

/** A pixel a block, in any of PNG's pixel formats. */
export function rawPngOf(digits, { depth, type, isInterlaced }) {
  const rows = rowsOf(digits)
  const most = 2 ** depth - 1
  const samples = (isWall) => {
    const value = isWall ? 0 : most
    return {
      0: [value],
      2: [value, value, value],
      3: [Number(isWall)],
      4: [0, most - value],
      6: [value, value, value, most],
    }[type]
  }
  const lines = [...(isInterlaced ? '1234567' : '0')].flatMap((pass) =>
    rows.flatMap((text, y) => {
      const pixels = [...text].filter((_, x) => !isInterlaced || ADAM7[y % 8][x % 8] === pass)
      const bits = pixels.flatMap((digit) =>
        samples(digit === '1').map((value) => value.toString(2).padStart(depth, '0')),
      )
      return pixels.length > 0
        ? [
            0,
            ...bits
              .join('')
              .match(/.{1,8}/g)!
              .map((byte) => parseInt(byte.padEnd(8, '0'), 2)),
          ]
        : []
    }),
  )
  const palette = type === 3 ? [pngChunk('PLTE', [250, 240, 230, 20, 20, 90])] : []
  const header = { width: rows[0].length, height: rows.length, depth, type, isInterlaced }
  return pngFile(header, ...palette, pngChunk('IDAT', zlibSync(Uint8Array.from(lines))))
}
