import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { InputError } from '@shared/base/input-error'
import { Rng } from '@shared/base/rng'
import { READ_FORMATS, DATA_FORMATS } from '@shared/formats/formats'
import { generate } from '@shared/generate/generate'
import { brokenRule } from '@shared/maze/rules'
import { BADGE } from '../../support/mazes'
import { EDITED_TMX, gridOf, npyOf, pgmOf, sheetOf, xlsxOf } from './data-files'
import { jpegOf, pngChunk, pngOf, rawPngOf, svgOf } from './draw-pictures'
import { context, digitsOf, open, save } from './support'

// FUZZ_RUNS and PROPERTY_SEED make a long run of it.
const RUNS = Number(process.env.FUZZ_RUNS ?? 200)
const SEED = Number(process.env.PROPERTY_SEED ?? 1)

const [maze] = generate({ seed: 1, level: 'any', rows: 4, cols: 4 }, context)
const digits = digitsOf(maze)
const svg = svgOf(digits, { room: 8, wall: 2, margin: 3, element: 'line' })
const walls = [...maze.cells].map((byte) => 15 - byte)
const flags = (byte, sides) => sides.map((side) => (byte >> side) & 1)

const SAMPLES = {
  ...Object.fromEntries(await Promise.all(DATA_FORMATS.map(async (format) => [format, await save(format, maze)]))),
  mesh: await save('maze', generate({ seed: 1, rows: 6, outline: { kind: 'figure', figure: BADGE } }, context)[0]),
  organic: await save('maze', generate({ seed: 1, rows: 3, shape: 'organic' }, context)[0]),
  'every feature': readFileSync('tests/fixtures/version-1.maze'),
  blocks: `9 9\n${digits.replaceAll(' / ', '\n').replace(/\d/g, (digit) => ' #SE'[digit])}`,
  labels: ',0,1,2,3,4\n0,2,0,1,0,3\n1,1,0,0,0,1\n',
  strings: '{"maze": ["#####", "#   #", "#####"], "start": [1, 1], "end": [1, 3]}',
  boxes: '┌───┬───────┐\n│ S │       │\n│   ╵   ╷   │\n│       │ E │\n└───────┴───┘\n',
  underscores: '   ___\n| |   |\n|___|_ \n',
  hex42: `${walls
    .map((byte) => byte.toString(16))
    .join('')
    .replace(/..../g, '$&\n')}\n0,0\n3,3\n`,
  pyamaze: `cell,E,W,N,S\n${[...maze.cells].map((byte, at) => `"(${1 + (at >> 2)}, ${1 + (at & 3)})",${flags(byte, [1, 3, 0, 2])}`).join('\n')}`,
  'micromouse-num': walls.map((byte, at) => [at & 3, 3 - (at >> 2), ...flags(byte, [0, 1, 2, 3])].join(' ')).join('\n'),
  'micromouse-maz': Uint8Array.from(
    { length: 256 },
    (_, at) => (at % 16 ? 0 : 4) | (at % 16 === 15 ? 1 : 0) | (at < 16 ? 8 : 0) | (at >= 240 ? 2 : 0),
  ),
  png: await pngOf(svg),
  'interlaced png': rawPngOf(digits, { depth: 4, type: 3, isInterlaced: true }),
  jpeg: await jpegOf(svg, 70),
  svg,
  'wide cells': digits.replaceAll(' / ', '\n').replace(/\d/g, (digit) => ['  ', '##', 'S ', 'E '][digit]),
  words: `X = wall\n${gridOf(digits)
    .map((row) => row.map((digit) => ['', 'X', 'Start', 'End'][digit]))
    .join('\n')}`,
  tmx: EDITED_TMX,
  pgm: pgmOf(gridOf(digits).map((row) => row.map((digit) => (digit === 1 ? 0 : 254)))),
  'text pgm': `P2\n9 9\n3\n${digits.replaceAll('/', '').replace(/\d/g, '$& ')}`,
  npy: npyOf('<i2', [9, 9], Int16Array.from(gridOf(digits).flat())),
  xlsx: xlsxOf([sheetOf(gridOf(digits))]),
  // Not packed, so that a change reaches its XML.
  'stored xlsx': xlsxOf([sheetOf(gridOf(digits).map((row) => row.map((digit) => [null, '#', 'S', 'E'][digit])))], 0),
}

const PIECES = [...'\n\n ,;"\'[]{}()#.01239-+|SE\0█🧱', '\n\n', '99999999', '-1', '1e9', 'null', '...', '/*']

function mutate(original: Uint8Array, rng: Rng) {
  let bytes = Buffer.from(original)
  for (let changes = 1 + rng.below(4); changes > 0; changes--) {
    const at = rng.below(bytes.length)
    const length = rng.below(2) ? 1 : rng.below(40)
    const piece = Buffer.from(PIECES[rng.below(PIECES.length)])
    const from = rng.below(bytes.length)
    const [inserted, removed] = [
      [Buffer.of(rng.below(256)), 1],
      [piece, piece.length],
      [piece, 0],
      [Buffer.of(), length],
      [bytes.subarray(from, from + length), 0],
      [Buffer.of(), rng.below(4) ? 1 : bytes.length],
    ][rng.below(6)]
    bytes = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)])
  }
  return bytes
}

/** Otherwise no change to a PNG would get past its checksums. */
function withChecksums(png: Buffer) {
  for (
    let at = 8;
    at + 12 <= png.length && at + 12 + png.readUint32BE(at) <= png.length;
    at += 12 + png.readUint32BE(at)
  ) {
    pngChunk(png.subarray(at + 4, at + 8), png.subarray(at + 8, at + 8 + png.readUint32BE(at))).copy(png, at)
  }
  return png
}

// Far above what any of these small files needs: they catch a runaway, and measure no speed.
const RUNAWAY_MS = 30_000
const RUNAWAY_MB = 1500

it('has a sample for every reader', async () => {
  const formats = await Promise.all(Object.values(SAMPLES).map(async (sample) => (await open(sample)).format))
  expect(new Set(formats)).toEqual(new Set(READ_FORMATS))
})

it.each(Object.entries(SAMPLES))(
  'a damaged %s file gives valid mazes or one clear line',
  { tags: 'long', timeout: 120_000 + 20 * RUNS },
  async (name, sample) => {
    const rng = new Rng(SEED)
    for (let run = 0; run < (name === 'svg' ? RUNS / 10 : RUNS); run++) {
      const mutant = mutate(Buffer.from(sample), rng)
      const bytes = name.endsWith('png') ? withChecksums(mutant) : mutant
      const options = rng.below(8)
        ? {}
        : { invert: rng.below(2) > 0, format: READ_FORMATS[rng.below(READ_FORMATS.length)] }
      const startedAt = performance.now()
      const fault = await open(bytes, options).then(
        ({ mazes }) => (mazes.length === 0 ? 'no mazes' : mazes.map(brokenRule).find(Boolean)),
        (error) =>
          error instanceof InputError && !/\n|undefined|NaN\b|Infinity/.test(error.message.replace(/“.*?”/g, ''))
            ? undefined
            : error.stack,
      )
      const input = `run ${run}: ${JSON.stringify([options, String(bytes).slice(0, 300)])}`
      expect(fault, input).toBeUndefined()
      expect(performance.now() - startedAt, input).toBeLessThan(RUNAWAY_MS)
      expect(process.resourceUsage().maxRSS / 1024, input).toBeLessThan(RUNAWAY_MB)
    }
  },
)
