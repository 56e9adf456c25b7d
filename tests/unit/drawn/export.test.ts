import { decode } from 'fast-png'
import { describe, expect, it } from 'vitest'
import { defaultLayout } from '@shared/document/layout'
import { footprintOf } from '@shared/draw/footprint'
import { directedRuns } from '@shared/base/bidi'
import { findUnsettable } from '@shared/formats/drawn/fonts'
import { renderPng } from '@shared/formats/drawn/pictures'
import { exportDocument } from '@shared/formats/export-document'
import { safeFileName } from '@shared/formats/file-names'
import { blankMaze } from '@shared/maze/maze'
import { numberSuffix } from '@shared/pages/numbering'
import { applyPageOptions } from '@shared/pages/page-options'
import { composePicture } from '@shared/pages/picture'
import { Typesetter } from '@shared/pages/text'
import { jobContext } from '../../support/job-context'

const layout = defaultLayout('en-GB')
const maze = blankMaze({ shape: 'square', rows: 6, cols: 9 }, 'walls')
const exported = (format, options = {}, mazes = [maze]) =>
  exportDocument({ mazes, layout }, format, options, jobContext)
const svgOf = async (options) => new TextDecoder().decode((await exported('svg', options)).files.at(-1)!.bytes)

describe('SVG', () => {
  it('is in millimetres, with the answer, the walls and the marks in groups', async () => {
    const svg = await svgOf({ answers: 'separate' })
    expect(svg).toMatch(/^<svg [^>]*width="180mm" height="[\d.]+mm"/)
    expect([...svg.matchAll(/<g id="(\w+)"/g)].map(([, id]) => id)).toEqual(['background', 'answer', 'walls', 'marks'])
  })

  it('keeps a title as text', async () => {
    const svg = await svgOf({ title: '</text><script>"A" & \0B\ud800' })
    expect(svg).toContain('>&lt;/text&gt;&lt;script&gt;&quot;A&quot; &amp; B</text>')
    expect(svg).not.toContain('<script')
  })

  it('numbers many mazes, with and without answers', async () => {
    const { files } = await exported('svg', { answers: 'back' }, [maze, maze])
    expect(files.map(({ suffix }) => suffix)).toEqual(['-01', '-01-answer', '-02', '-02-answer'])
    expect(numberSuffix(6, 100)).toBe('-007')
  })
})

describe('PNG', () => {
  async function pixels(widthPx, dpi, isTransparent) {
    const options = {
      widthPt: (72 * widthPx) / dpi,
      dpi,
      look: layout.look,
      title: '',
      withAnswer: false,
      isTransparent,
    }
    const page = composePicture({ maze, footprint: footprintOf(maze, layout.look) }, options, new Typesetter(() => 0))
    const png = await renderPng({ pages: [page], title: '', dpi, suffix: '' }, jobContext)
    return decode(png, { checkCrc: true })
  }

  it('has the width and the resolution asked for, and sharp walls', async () => {
    for (const [widthPx, dpi] of [
      [777, 96],
      [2126, 300],
    ]) {
      const { width, height, data, resolution } = await pixels(widthPx, dpi, false)
      expect(width).toBe(widthPx)
      expect(resolution!.x * 0.0254).toBeCloseTo(dpi, 1)
      const middleRow = data.subarray(4 * width * (height >> 1), 4 * width * ((height >> 1) + 1))
      expect(new Set(middleRow)).toEqual(new Set([0, 255]))
    }
  })

  it('has a transparent ground only when asked', async () => {
    expect([(await pixels(300, 96, true)).data[3], (await pixels(300, 96, false)).data[3]]).toEqual([0, 255])
  })

  it('names the least width where the walls would run together, and refuses too many pixels', async () => {
    const message = await pixels(20, 96, false).catch((error) => error.message)
    expect((await pixels(Number(/at least (\d+) pixels/.exec(message)![1]), 96, false)).width).toBeLessThan(40)
    await expect(pixels(40_000, 96, false)).rejects.toThrow(/limit/)
  })
})

describe('text', () => {
  it('finds the lines that the bundled font cannot set', async () => {
    const texts = ['Émile’s Ωμέγα Ёж', 'שלום', 'متاهة', '迷宫', 'Go 🐭', 'I ❤️ it']
    expect(await findUnsettable({ texts }, jobContext)).toEqual(texts.slice(1))
  })

  it.each(['pdf', 'png'])('refuses a %s with characters that no font has, and names them', async (format) => {
    await expect(exported(format, { title: 'My 迷宫' })).rejects.toThrow(/does not have 迷, 宫\..*--font/)
  })

  it('refuses a font that is not one', async () => {
    await expect(exported('pdf', { font: new Uint8Array(100) })).rejects.toThrow(/not a TrueType or OpenType/)
  })

  it.each([
    ['Maze 12', ['Maze 12']],
    ['מבוך 12', ['12', 'מבוך ']],
    ['מבוך 1.5 Big one!', ['!', 'Big one', ' ', '1.5', 'מבוך ']],
    ['See אב גד now', ['See ', 'אב גד', ' now']],
    ['אב (גד)', ['אב )גד(']],
  ])('orders the runs of %s from left to right', (line, runs) => {
    expect(directedRuns(line).map(({ text }) => text)).toEqual(runs)
  })

  it.each([
    ['../a/b\\c: "d" <e>?', 'a b c d e'],
    ['Tom & Jerry’s 迷宫.', 'Tom & Jerry’s 迷宫'],
    ['con', 'maze con'],
    [' ..\n', 'maze'],
    ['-rf', 'rf'],
    ['🐭'.repeat(99), '🐭'.repeat(35)],
  ])('makes a safe file name of %j', (title, name) => {
    expect(safeFileName(title)).toBe(name)
  })
})

describe('page options', () => {
  it.each([
    ['Letter', 'letter'],
    ['6 × 9', '6x9'],
    ['10x15cm', { widthMm: 100, heightMm: 150 }],
  ])('reads the paper %s', (typed, paper) => {
    expect(applyPageOptions(layout, { paper: typed }).paper).toEqual(paper)
  })

  it.each([
    [{ paper: 'constructor' }, /no paper "constructor"/],
    [{ paper: '210x297' }, /from 50 to 5080 mm/],
    [{ perPage: 3 }, /--per-page is one of 1, 2, 4, 6/],
    [{ answers: 'front' }, /--answers is one of/],
  ])('refuses %j', (options, message) => {
    expect(() => applyPageOptions(layout, options)).toThrow(message)
  })

  it('makes a book on a KDP trim', () => {
    const { preset, paper, answers } = applyPageOptions({ ...layout, paper: 'a3' }, { kdp: true })
    expect([preset, paper, answers]).toEqual(['book', '8.5x11', 'back'])
  })
})
