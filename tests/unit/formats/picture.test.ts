import { createServer } from 'node:http'
import { encode } from 'fast-png'
import { describe, expect, it } from 'vitest'
import { Rng } from '@shared/base/rng'
import { generate } from '@shared/generate/generate'
import { solve } from '@shared/solve/solve'
import { positionsOf } from '../../support/mazes'
import { jpegOf, pngOf, rawPngOf, svgOf, type Style } from './draw-pictures'
import { context, digitsOf, open, readClearly } from './support'

const SEEDS = Number(process.env.PICTURE_SEEDS ?? 1)
const generated = (settings) => generate({ level: 'any', rows: 7, cols: 11, seed: 1, ...settings }, context)[0]
const plain = (digits) => digits.replace(/[23]/g, '0')
const withDigit = (digits, row, col, digit) =>
  digits
    .split(' / ')
    .map((text, at) => (at === row ? text.slice(0, col) + digit + text.slice(col + 1) : text))
    .join(' / ')

/** 15 × 23 blocks, as drawn with and without openings, and as each style should come back. */
function subject(seed) {
  const maze = generated({ seed, algorithm: seed % 2 ? 'kruskal' : 'depth-first' })
  const rooms = digitsOf(maze)
  const gaps = withDigit(withDigit(plain(rooms), 0, 1, '2'), 14, 21, '3')
  const route = positionsOf(maze, solve({ maze, solver: 'shortest' }).route!).map(([row, col]) => [
    2 * row + 1,
    2 * col + 1,
  ])
  return { rooms, gaps, route }
}

const dot = (centre, radius, fill) => `<circle transform="translate(${centre})" r="${radius}" fill="${fill}"/>`
const caption = '<text x="40" y="24" font-size="18" font-family="Inter">Find the way out of maze 12</text>'
const arrows = (at) =>
  [at(-1, 1), at(15, 21)].map((to) => `<path transform="translate(${to})" d="M-1-12h2v12h4l-5 9-5-9h4z"/>`).join('')

const STYLES: Record<string, Style> = {
  '2 px blocks': { room: 2, wall: 2 },
  '3 px blocks with a margin': { room: 3, wall: 3, margin: 5 },
  'blocks with a margin of one block': { room: 10, wall: 10, margin: 10 },
  'blocks at a fractional pitch': { room: 7.37, wall: 7.37, margin: 3.5 },
  'small blocks at a fractional pitch': { room: 3.6, wall: 3.6, margin: 2 },
  'light blocks on dark': { room: 9, wall: 9, margin: 20, ink: '#fff', ground: '#111' },
  'light blocks on dark with a margin of one block': { room: 8, wall: 8, margin: 8, ink: '#fff', ground: '#000' },
  'light blocks with no margin': { room: 6, wall: 6, ink: '#eee', ground: '#000' },
  'coloured blocks': { room: 12, wall: 12, margin: 7, ink: '#2d6a4f', ground: '#fefae0' },
  hairlines: { room: 9, wall: 1, margin: 4 },
  'blurred hairlines': { room: 12.3, wall: 1, margin: 4.5, element: 'line' },
  'lines at an odd pitch': { room: 14.7, wall: 2.4, margin: 11.2, element: 'path' },
  'lines with butt ends': { room: 20, wall: 4, margin: 6, element: 'line', cap: 'butt' },
  'lines with round ends': { room: 22, wall: 8, margin: 9, element: 'polyline', cap: 'round' },
  'light lines on dark': { room: 16, wall: 2, margin: 12, ink: '#9ef', ground: '#123' },
  'lines on a clear ground': { room: 15, wall: 2, margin: 8, ground: 'none' },
  'white lines on a clear ground': { room: 15, wall: 3, margin: 8, ink: '#fff', ground: 'none' },
  'a caption': { room: 18, wall: 2, margin: 40, extra: () => caption },
  'arrows in the openings': { room: 18, wall: 2, margin: 30, extra: arrows },
  'a frame': {
    room: 16,
    wall: 2,
    margin: 45,
    extra: () => '<path d="M6 6H284V212H6z" fill="none" stroke="#000" stroke-width="2"/>',
  },
}

describe.each(Object.entries(STYLES))('%s', (_, style) => {
  const formats = {
    PNG: pngOf,
    SVG: (svg) => svg,
    ...(style.room > 5 && style.ground !== 'none' && { JPEG: (svg) => jpegOf(svg, 60) }),
  }
  it.each(Object.entries(formats))('as %s', async (_, encoded) => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { rooms, gaps } = subject(seed)
      expect(await readClearly(await encoded(svgOf(gaps, style))), `seed ${seed}`).toBe(
        style.room === style.wall ? gaps : rooms,
      )
    }
  })
})

describe.each([
  { room: 12, wall: 12, margin: 9 },
  { room: 19, wall: 3, margin: 9 },
])('colour, with walls of $wall px', (style) => {
  const { rooms, gaps, route } = subject(2)
  const both = async (digits, extra, expected) => {
    const svg = svgOf(digits, { ...style, extra })
    expect([await readClearly(await pngOf(svg)), await readClearly(await jpegOf(svg, 75))]).toEqual([
      expected,
      expected,
    ])
  }
  const line = (at) =>
    `<path d="M${route.map(([row, col]) => at(row, col)).join('L')}" fill="none" stroke="red" stroke-width="4"/>`

  it('marks the start and the end', () =>
    both(
      rooms,
      (at) => dot(at(9, 5), 5, 'red') + dot(at(3, 17), 5, '#0a0'),
      withDigit(withDigit(plain(rooms), 9, 5, '3'), 3, 17, '2'),
    ))
  it('may draw the solution between openings', () => both(gaps, line, style.wall === 12 ? gaps : rooms))
  it('may draw the solution alone', () => both(rooms, line, rooms))
  it('is not needed where there are no endpoints', () => both(rooms, () => '', plain(rooms)))
})

it.each([
  [0, 1],
  [0, 2],
  [0, 4],
  [0, 8],
  [0, 16],
  [2, 8],
  [2, 16],
  [3, 1],
  [3, 4],
  [3, 8],
  [4, 8],
  [4, 16],
  [6, 8],
  [6, 16],
])('reads a pixel a block in PNG colour type %i at %i bits, interlaced or not', async (type, depth) => {
  const { gaps } = subject(3)
  for (const isInterlaced of [false, true])
    expect(await readClearly(rawPngOf(gaps, { type, depth, isInterlaced }))).toBe(gaps)
})

it.each([1, 5])('reads blocks that lie on no lattice, at %i px', async (size) => {
  const cave = '1211111111 / 1001100001 / 1100001101 / 1011000101 / 1000110001 / 1111111311'
  expect(await readClearly(await pngOf(svgOf(cave, { room: size, wall: size })))).toBe(cave)
})

it('takes the pitch from the other axis where no wall crosses one', async () => {
  const walls = '<path d="M10 0H30V30M20 30H0V0M0 10H20M10 20H30" fill="none" stroke="#000"/>'
  expect(await readClearly(`<svg viewBox="-5 -5 40 40">${walls}</svg>`)).toBe(
    '1111111 / 1200001 / 1111101 / 1000001 / 1011111 / 1000031 / 1111111',
  )
})

it('reads tiles with lines between them', async () => {
  const { gaps } = subject(1)
  for (const stroke of ['#000', '#fff']) {
    const extra = () =>
      [...Array(24).keys()]
        .map((at) => `<path d="M${20 * at} 0v300M0 ${20 * at}h460" stroke="${stroke}" stroke-width="2"/>`)
        .join('')
    expect(await readClearly(await pngOf(svgOf(gaps, { room: 20, wall: 20, extra }))), stroke).toBe(gaps)
  }
})

it('finds the route in a small JPEG at quality 50', async () => {
  const digits = '1211111 / 1000101 / 1110101 / 1000001 / 1111131'
  const [maze] = (await open(await jpegOf(svgOf(digits, { room: 12, wall: 12, margin: 10 }), 50))).mazes
  expect([digitsOf(maze), solve({ maze, solver: 'shortest' }).route!.length - 1]).toEqual([digits, 8])
})

it('owns up to a picture with no border, and swaps it on request', async () => {
  const digits = '100101 / 010001 / 000110 / 110100 / 100001'
  const png = await pngOf(svgOf(digits, { room: 10, wall: 10 }))
  const { mazes, doubts } = await open(png)
  expect([digitsOf(mazes[0]), doubts.map(({ remedy }) => remedy)]).toEqual([digits, ['invert']])
  expect(await readClearly(png, { invert: true })).toBe(digits.replace(/\d/g, (digit) => `${1 - Number(digit)}`))
})

it('refuses a photograph, a page of text and a blank picture', async () => {
  const rng = new Rng(1)
  const data = Uint8Array.from(
    { length: 3 * 200 * 150 },
    (_, at) => 110 + 90 * Math.sin(((at / 3) % 200) / 23 + at / 9000 + (at % 3)) + rng.below(40),
  )
  await expect(open(encode({ width: 200, height: 150, channels: 3, data }))).rejects.toThrow('photographs')
  const page = (body) => pngOf(`<svg xmlns="http://www.w3.org/2000/svg" width="320" height="60">${body}</svg>`)
  await expect(open(await page(caption))).rejects.toThrow('No square grid')
  await expect(open(await page(''))).rejects.toThrow('blank')
})

describe('an SVG', () => {
  const { rooms, gaps } = subject(1)
  const svg = svgOf(gaps, { room: 18, wall: 2, element: 'line' })

  it('may be scaled, styled by CSS, and copied out of a page', async () => {
    const body = svg.replace(/^<svg[^>]*><rect[^>]*><g[^>]*>/, '<g transform="translate(.1 .1) scale(.01)">')
    expect(
      await readClearly(
        `<div><svg viewBox="0 0 2.5 1.7"><style>line { stroke: navy; stroke-width: 2 }</style>${body}</div>`,
      ),
    ).toBe(rooms)
  })

  it('runs no script and fetches nothing', async () => {
    let requests = 0
    const server = createServer((_, response) => response.end(`${requests++}`)).listen(0, '127.0.0.1')
    await new Promise((resolve) => server.once('listening', resolve))
    const url = `http://127.0.0.1:${(server.address() as { port: number }).port}/`
    const active = `<script>globalThis.hasRun = true</script><style>@import "${url}";</style><image href="${url}" width="9" height="9"/><use href="${url}#a"/>`
    expect(await readClearly(svg.replace('</svg>', `${active}</svg>`))).toBe(rooms)
    expect(await (await fetch(url)).text()).toBe('0')
    expect(globalThis).not.toHaveProperty('hasRun')
    server.close()
  })
})
