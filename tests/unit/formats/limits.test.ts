import { zlibSync } from 'fflate'
import { expect, it } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { jpegOf, pngChunk, pngFile, svgOf } from './draw-pictures'
import { open } from './support'

const CELLS = 'more than the limit of 100,000,000'
const PIXELS = 'over the limit of 256,000,000 pixels'
const stored = (rows, cols, count = 1) =>
  JSON.stringify({
    format: 'mazewright',
    version: 1,
    mazes: Array(count).fill({ shape: 'square', style: 'blocks', rows, cols, cells: ['..'] }),
  })
const png = (width, height, rawBytes) =>
  pngFile({ width, height, depth: 8, type: 0 }, pngChunk('IDAT', zlibSync(new Uint8Array(rawBytes))))

it.each([
  ['a document', stored(10_001, 10_000), CELLS],
  ['a document of many mazes', stored(1000, 1000, 101), CELLS],
  ['a Moving AI map', 'type octile\nheight 100000\nwidth 100000\nmap\n..\n', CELLS],
  ['a list of cells', 'cell,E,W,N,S\n"(1, 1)",0,0,0,0\n"(99999, 99999)",0,0,0,0\n', CELLS],
  [
    'short lines that would be padded to a long one',
    `#${' #'.repeat(10_000)}#\n${'#\n'.repeat(10_000)}`,
    /limit|cells/,
  ],
  ['a PNG', png(16_001, 16_000, 10), PIXELS],
  ['a PNG with too few bytes for its size', png(16_000, 16_000, 10), 'ends too soon'],
])('refuses the size that %s claims, before making room for it', (_, file, cause) =>
  expect(open(file)).rejects.toThrow(cause),
)

it('refuses the size that a JPEG claims', async () => {
  const jpeg = await jpegOf(svgOf('101 / 101 / 101', { room: 8, wall: 8 }), 50)
  const size = jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5
  await expect(open(jpeg.fill(0xff, size, size + 4))).rejects.toThrow(PIXELS)
  await expect(open(jpeg.fill(0x30, size, size + 4))).rejects.toThrow('damaged')
})

it('stops unpacking a PNG at its last row', () => expect(open(png(4, 4, 20_000_000))).rejects.toThrow('blank'))

it('takes as many mazes as the limit, and no more', async () => {
  for (const file of [(count) => stored(1, 2, count), (count) => '2 0\n1 3\n\n'.repeat(count)]) {
    expect((await open(file(LIMITS.mazes))).mazes).toHaveLength(LIMITS.mazes)
    await expect(open(file(LIMITS.mazes + 1))).rejects.toThrow('2,001 mazes are more than the limit')
  }
})

it('refuses too many bytes, and too many lines', async () => {
  await expect(open(new Uint8Array(LIMITS.fileBytes + 1))).rejects.toThrow('limit of 256 MB')
  await expect(open(`${'\n'.repeat(LIMITS.lines)}2 3`)).rejects.toThrow('lines')
})
