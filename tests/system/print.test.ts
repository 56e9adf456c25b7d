import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { decode } from 'fast-png'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { defaultLayout, type Layout } from '@shared/document/layout'
import { fontRuns, loadFonts } from '@shared/formats/drawn/fonts'
import { exportDocument, type ExportOptions } from '@shared/formats/export-document'
import { generate } from '@shared/generate/generate'
import { copyMaze, type Maze } from '@shared/maze/maze'
import { jobContext } from '../support/job-context'
import { inkBox, pagePixels, pdfInfo, pdfTable, pdfText, WALL_GREY, wrongWalls } from '../support/poppler'

const folder = mkdtempSync(join(tmpdir(), 'mazewright-print-'))
afterAll(() => rmSync(folder, { recursive: true }))

const a4 = defaultLayout('en-GB')
const mazesOf = (settings) => generate({ seed: 1, level: 'any', ...settings }, jobContext)
const fontFor = (pattern: string) => readFileSync(execFileSync('fc-match', ['-f', '%{file}', pattern]).toString())
let count = 0

async function printed(mazes: Maze[], options: ExportOptions = {}, layout: Layout = a4) {
  const { files } = await exportDocument({ mazes, layout }, 'pdf', options, jobContext)
  return files.map(({ bytes }) => {
    const file = join(folder, `${count++}.pdf`)
    writeFileSync(file, bytes)
    execFileSync('qpdf', ['--check', file])
    return file
  })
}

const operatorsOf = (file: string) =>
  execFileSync('qpdf', ['--qdf', '--object-streams=disable', file, '-'], { maxBuffer: 1 << 28 }).toString('latin1')
const numbersBefore = (operator: string, source: string) =>
  [...source.matchAll(new RegExp(`([\\d.]+) ${operator}$`, 'gm'))].map(([, number]) => Number(number))

describe('a printed maze', () => {
  const wordless = { ...a4, answers: 'back', words: { ...a4.words, answers: '' } } as const

  it.each([
    { rows: 23, cols: 17 },
    { rows: 9, cols: 12, style: 'blocks' },
    { rows: 14, cols: 12, shape: 'hex' },
    { rows: 10, cols: 17, shape: 'triangle' },
    { rows: 9, shape: 'circle' },
  ])('has every wall and no other, with and without its answer: %j', async (settings) => {
    const [maze] = mazesOf(settings)
    const [file] = await printed([maze], {}, wordless)
    const [puzzle, answer] = [1, 2].map((page) => pagePixels(file, page, 200))
    expect(wrongWalls(puzzle, maze, a4.look.wallWidth)).toEqual([])
    expect(wrongWalls(answer, maze, a4.look.wallWidth)).toEqual([])

    const midGreys = ({ greys }) => greys.filter((grey) => grey > 120 && grey < 160).length
    expect(midGreys(answer)).toBeGreaterThan(5 * midGreys(puzzle))
    const other = copyMaze(maze)
    other.cells = mazesOf({ ...settings, seed: 2 })[0].cells
    expect(wrongWalls(puzzle, other, a4.look.wallWidth)).not.toEqual([])
  })

  it('has solid walls of at least 0.75 pt at 60 × 60 on A4, even with the thinnest look', async () => {
    const [maze] = mazesOf({ rows: 60, cols: 60 })
    const [file] = await printed([maze], {}, { ...wordless, look: { ...a4.look, wallWidth: 0.04 } })
    expect(Math.min(...numbersBefore('w', operatorsOf(file)))).toBeGreaterThanOrEqual(0.75)
    const pixels = pagePixels(file, 1, 400)
    const { left, right } = inkBox(pixels, WALL_GREY)
    expect(((right - left) * 25.4) / 400 / 60).toBeGreaterThan(2.9)
    expect(wrongWalls(pixels, maze, 0.088)).toEqual([])
  })

  it('is refused where it would be a black square', async () => {
    await expect(printed(mazesOf({ rows: 500, cols: 500 }))).rejects.toThrow(/Too dense.*at least \d+ × \d+ mm/)
  })

  it.each([
    [{ paper: 'a4' }, 595.28, 841.89],
    [{ paper: 'letter', landscape: true }, 792, 612],
    [{ paper: '6x9' }, 432, 648],
    [{ paper: '100x150mm' }, 283.46, 425.2],
  ])('has the page size %j', async (options, width, height) => {
    const [file] = await printed(mazesOf({ rows: 5, cols: 5 }), options)
    expect(pdfInfo(file)).toEqual({ pages: 1, widthPt: expect.closeTo(width, 1), heightPt: expect.closeTo(height, 1) })
  })

  it('has its answers in a file of their own', async () => {
    const files = await printed(
      mazesOf({ rows: 5, cols: 5, count: 7 }),
      { perPage: 4, answers: 'separate' },
      { ...a4, answersPerPage: 9 },
    )
    expect(files.map((file) => pdfInfo(file).pages)).toEqual([2, 1])
    expect(files.map((file) => pdfText(file).match(/Maze \d/g)!.length)).toEqual([7, 7])
  })
})

describe('a book of 100 puzzles', () => {
  let file: string
  beforeAll(async () => {
    const marginsMm = { top: 6.35, right: 6.35, bottom: 6.35, left: 6.35 }
    const mazes = mazesOf({ rows: 30, cols: 30, count: 100 })
    ;[file] = await printed(mazes, { kdp: true, paper: '8.5x11', title: 'A Book' }, { ...a4, marginsMm })
  })

  it('is at its trim size, and under 2 MB', () => {
    expect(pdfInfo(file)).toEqual({ pages: 2 + 100 + 25 + 1, widthPt: 612, heightPt: 792 })
    expect(statSync(file).size).toBeLessThan(2_000_000)
  })

  it('embeds every font, and has no image, bookmark, annotation, hairline or tiny text', () => {
    expect(pdfTable('pdffonts', file).map((font) => font.at(-5))).toEqual(['yes', 'yes'])
    const source = operatorsOf(file)
    expect(source).not.toMatch(/\/Outlines|\/Annots|\/Subtype \/Image/)
    expect(Math.min(...numbersBefore('w', source))).toBeGreaterThanOrEqual(0.75)
    expect(Math.min(...numbersBefore('Tf', source))).toBeGreaterThanOrEqual(7)
  })

  it.each([3, 4, 103, 104])('has the wider margin at the binding on page %i', (page) => {
    const pixels = pagePixels(file, page, 200)
    const { left, top, right, bottom } = inkBox(pixels)
    const sides = [left, pixels.width - right].map((margin) => margin / 200)
    const [inside, outside] = page % 2 ? sides : sides.reverse()
    expect(inside).toBeGreaterThanOrEqual(0.375)
    expect(outside).toBeLessThan(0.3)
    expect(Math.min(outside, top / 200, (pixels.height - bottom) / 200)).toBeGreaterThanOrEqual(0.25)
  })

  it('numbers the answers like the puzzles', () => {
    const numbers = Array.from({ length: 100 }, (_, index) => `Maze ${index + 1}`)
    expect(
      pdfText(file)
        .match(/Maze \d+/g)!
        .toSorted(),
    ).toEqual([...numbers, ...numbers].toSorted())
  })
})

describe('a title', () => {
  const mazes = mazesOf({ rows: 5, cols: 5 })

  it('stays text', async () => {
    const title = 'Zoë (<b>) & "Ωμέγα" \\ Ёж/1'
    expect(pdfText((await printed(mazes, { title }))[0])).toContain(title)
  })

  it('takes what the bundled font lacks from a font that is named', async () => {
    const [file] = await printed(mazes, { title: 'Big 迷宫', font: fontFor(':lang=zh-cn') })
    expect(pdfText(file)).toMatch(/Big\s+迷宫/)
    expect(pdfTable('pdffonts', file).every((font) => font.at(-5) === 'yes')).toBe(true)
  })

  it.each([
    ['متاهة (١٢٣) Big!', 'ar', '!Big (١٢٣) ةهاتم'],
    ['מבוך (גדול), 12-14', 'he', '12-14 ,(לודג) ךובמ'],
  ])('has the glyphs of %s in the order of a screen', async (title, language, fromTheLeft) => {
    const runs = fontRuns(await loadFonts(jobContext, fontFor(`:lang=${language}`)), title, true)
    const glyphs = runs.flatMap(({ font, text }) => font.layout(text).glyphs)
    expect(glyphs.map(({ codePoints }) => String.fromCodePoint(...codePoints)).join('')).toBe(fromTheLeft)
  })

  it('looks the same in a PNG as in a PDF', async () => {
    const options = { title: 'متاهة Big', font: fontFor(':lang=ar') }
    const [pdf] = await printed(mazes, options, { ...a4, show: { ...a4.show, instruction: false } })
    const [{ bytes }] = (await exportDocument({ mazes, layout: a4 }, 'png', options, jobContext)).files
    const { width, data } = decode(bytes)
    const proportion = (pixels, rows) => {
      const { left, top, right, bottom } = inkBox(
        { ...pixels, greys: pixels.greys.subarray(0, rows * pixels.width) },
        WALL_GREY,
      )
      return (right - left) / (bottom - top)
    }
    const inPng = proportion({ width, greys: data.filter((_, at) => at % 4 === 1) }, 240)
    expect(inPng / proportion(pagePixels(pdf, 1, 300), 330)).toBeCloseTo(1, 1)
  })

  it('runs from right to left in Hebrew', async () => {
    const [file] = await printed(mazes, { title: 'א בב 12', font: fontFor(':lang=he') })
    const words = [
      ...execFileSync('pdftotext', ['-bbox', file, '-'])
        .toString()
        .matchAll(/xMin="([\d.]+)".*>(א|בב|12)</g),
    ]
    expect(words.sort((a, b) => Number(a[1]) - Number(b[1])).map((word) => word[2])).toEqual(['12', 'בב', 'א'])
  })
})

describe('a poster', () => {
  const DPI = 127
  const [margin, overlap] = [13, 10].map((mm) => (mm * DPI) / 25.4)

  it.each([
    { rows: 60, cols: 40 },
    { rows: 50, cols: 36, shape: 'hex' },
  ])('glued at its marks is the whole maze: %j', async (settings) => {
    const [maze] = mazesOf(settings)
    const [file] = await printed([maze], { poster: '2x3' })
    expect(pdfInfo(file).pages).toBe(6)
    expect(pdfText(file)).toContain('→ 2/2 · ↓ 3/3')
    const [across, down] = [210, 297].map((mm) => (mm * DPI) / 25.4 - 2 * margin)
    const [width, height] = [2 * across - overlap, 3 * down - 2 * overlap]
    const greys = Buffer.alloc(width * height)
    for (let index = 0; index < 6; index++) {
      const sheet = pagePixels(file, index + 1, DPI)
      const first = (index >> 1) * (down - overlap) * width + (index % 2) * (across - overlap)
      for (let y = 0; y < down; y++) {
        const from = (y + margin) * sheet.width + margin
        sheet.greys.copy(greys, first + y * width, from, from + across)
      }
      // Only marks and the sheet's place stand in the margin.
      expect(inkBox(sheet, WALL_GREY).top).toBeGreaterThanOrEqual(margin - 1)
    }
    expect(wrongWalls({ width, height, greys }, maze, 0.12)).toEqual([])
  })

  it('is offered for a maze that is too dense, and is then wide enough for a pencil', async () => {
    const mazes = mazesOf({ rows: 400, cols: 400 })
    const poster = await printed(mazes).catch(({ message }) => /--poster (\d+x\d+)/.exec(message)![1])
    const { warnings } = await exportDocument({ mazes, layout: a4 }, 'pdf', { poster }, jobContext)
    expect(warnings).toEqual([])
  })

  it('has its answer on one page where it can be read there', async () => {
    const pages = async (rows) =>
      pdfInfo((await printed(mazesOf({ rows }), { poster: '2x2', answers: 'back' }))[0]).pages
    expect([await pages(30), await pages(250)]).toEqual([5, 8])
  })

  it.each([[{ poster: '0x2' }], [{ poster: '21x1' }], [{ poster: '3' }], [{ poster: '2x2', kdp: true }]])(
    'refuses %j',
    (options) => expect(printed(mazesOf({ rows: 5 }), options)).rejects.toThrow(/poster/),
  )
})
