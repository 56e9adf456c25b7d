import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ANSWERS_PER_PAGE, defaultLayout, PER_PAGE, PRESETS, withPreset, type Layout } from '@shared/document/layout'
import { layoutSchema } from '@shared/document/layout-schema'
import { PAPERS, PT_PER_MM } from '@shared/draw/paper'
import { generate } from '@shared/generate/generate'
import { blankMaze, type Maze } from '@shared/maze/maze'
import { SHAPES } from '@shared/maze/shapes/list'
import { checkPlan } from '@shared/pages/check'
import { drawPage } from '@shared/pages/draw-page'
import { insideMarginMm } from '@shared/pages/kdp'
import { textsOn, type Page } from '@shared/pages/page'
import { planPages } from '@shared/pages/plan'
import { puzzlesOf } from '@shared/pages/puzzle'
import { sizeForPaper } from '@shared/pages/size-for-paper'
import { surveyMazes } from '@shared/pages/survey'
import { Typesetter } from '@shared/pages/text'
import { blank as blankOf } from '@shared/reshape/blank'
import { jobContext } from '../../support/job-context'
import { anyMaze, blocksFrom } from '../../support/mazes'
import { record } from '../../support/recording-pen'

const measure = (text: string) => 0.55 * text.length
const a4 = defaultLayout('en-GB')
const book = withPreset({ ...a4, paper: '8.5x11' }, 'book')
const open = (rows: number, cols = rows) => blankMaze({ shape: 'square', rows, cols }, 'walls')
const perfect = (rows: number, loops = 0) => generate({ seed: 1, rows, level: 'any', loops }, jobContext)[0]
const many = (count: number, maze = perfect(5)) => Array.from({ length: count }, () => maze)

function layOut(mazes: Maze[], layout: Layout) {
  const typesetter = new Typesetter(measure)
  const plan = planPages(puzzlesOf(mazes, surveyMazes({ mazes, look: layout.look }, jobContext)), layout, typesetter)
  return { ...plan, problems: checkPlan(plan, layout, typesetter) }
}

function inkBoxes(page: Page) {
  return page.items.map((item) => {
    if (item.kind === 'text') {
      const width = measure(item.text) * item.size
      const left = item.x - width * { start: 0, middle: 0.5, end: 1 }[item.anchor]
      return { left, right: left + width, top: item.y - 0.9 * item.size, bottom: item.y + 0.2 * item.size }
    }
    const inks = record((pen) => drawPage({ ...page, items: [item] }, { ...pen, text() {}, image() {} }))
    for (const { width } of inks) expect(width === 0 || width >= 0.75).toBe(true)
    const reach = (axis) =>
      inks.flatMap(({ lines, width }) => lines.flat().flatMap((at) => [at[axis] - width / 2, at[axis] + width / 2]))
    const [xs, ys] = [reach('x'), reach('y')]
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) }
  })
}

describe('the default layout', () => {
  it.each([
    ['en-US', 'letter'],
    ['fr_CA.UTF-8', 'letter'],
    ['es-Latn-MX', 'letter'],
    ['en-GB', 'a4'],
    ['ca', 'a4'],
    ['C', 'a4'],
  ])('for %s is on %s', (locale, paper) => {
    expect(defaultLayout(locale).paper).toBe(paper)
  })

  it('comes back from JSON, and a colour that is markup does not', () => {
    expect(layoutSchema.parse(JSON.parse(JSON.stringify(book)))).toEqual(book)
    expect(layoutSchema.safeParse({ ...a4, look: { ...a4.look, wallColour: '"/><script>' } }).success).toBe(false)
  })
})

describe('pages', () => {
  const anyText = fc.oneof(
    fc.constantFrom('', 'Mazes', 'W'.repeat(300), 'a long title '.repeat(400)),
    fc.lorem({ maxCount: 30 }),
  )
  const anyLayout = fc
    .record({
      preset: fc.constantFrom(...PRESETS),
      paper: fc.constantFrom(...Object.keys(PAPERS), { widthMm: 90, heightMm: 120 }),
      landscape: fc.boolean(),
      perPage: fc.constantFrom(...PER_PAGE),
      answersPerPage: fc.constantFrom(...ANSWERS_PER_PAGE),
      marks: fc.constantFrom('arrows', 'mouse'),
      texts: fc.array(anyText, { minLength: 11, maxLength: 11 }),
    })
    .map(({ preset, marks, texts, ...rest }) => {
      const words = Object.fromEntries(Object.keys(a4.words).map((key, index) => [key, texts[index]]))
      return { ...withPreset(a4, preset), ...rest, answers: 'back', words, look: { ...a4.look, marks } } as Layout
    })
  const anyTitled = fc
    .tuple(fc.oneof(anyMaze(), fc.constantFrom(open(1, 40), open(40, 1))), anyText)
    .map(([maze, title]) => ({ ...maze, title }))

  it('keeps everything inside the margins and apart, with no line or text too fine', { tags: 'long' }, async () => {
    await fc.assert(
      fc.property(fc.array(anyTitled, { minLength: 1, maxLength: 6 }), anyLayout, (mazes, layout) => {
        for (const page of layOut(mazes, layout).pages) {
          const margin = 15 * PT_PER_MM - 0.01
          const boxes = inkBoxes(page)
          for (const item of page.items) if (item.kind === 'text') expect(item.size).toBeGreaterThanOrEqual(7)
          boxes.forEach((box, index) => {
            expect(Math.min(box.left, box.top, page.widthPt - box.right, page.heightPt - box.bottom)).toBeGreaterThan(
              margin,
            )
            const overlaps = (other) =>
              other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom
            expect(boxes.slice(0, index).filter(overlaps)).toEqual([])
          })
        }
      }),
    )
  })

  it.each([1, 4] as const)('draws five stars for each maze, %i to a page, and fills those that it earns', (perPage) => {
    const mazes = many(2, generate({ seed: 1, level: 'medium' }, jobContext)[0])
    const starsIn = (layout) =>
      layOut(mazes, layout).pages.flatMap(({ items }) =>
        items.flatMap((item) => (item.kind === 'star' ? +item.isFilled : [])),
      )
    expect(starsIn({ ...book, perPage }).join('')).toBe('1110011100')
    expect(starsIn({ ...book, perPage, show: { ...book.show, level: false } })).toEqual([])
  })

  it('names an expert maze, and finds no fault with its loops', () => {
    const { pages, problems } = layOut(generate({ seed: 1, level: 'expert', rows: 10, count: 2 }, jobContext), {
      ...a4,
      show: book.show,
    })
    expect([textsOn(pages).includes('Expert'), problems]).toEqual([true, []])
  })

  it('prints every word of a long title', () => {
    const title = 'The quick brown fox jumps over the lazy dog. '.repeat(12).trim()
    const [{ items }] = layOut([open(5)], { ...a4, words: { ...a4.words, title } }).pages
    expect(items.flatMap((item) => (item.kind === 'text' && item.bold ? item.text : [])).join(' ')).toBe(title)
  })

  it('numbers answers like their puzzles, in the words given', () => {
    const words = { ...a4.words, maze: '第#題', answers: '答案' }
    const { pages, answerPages } = layOut(many(3), { ...a4, words, answers: 'separate', answersPerPage: 4 })
    expect(pages.map((page) => textsOn([page])[0])).toEqual(['第1題', '第2題', '第3題'])
    expect(textsOn(answerPages)).toEqual(['答案', '第1題', '第2題', '第3題'])
  })

  it('begins each part of a book on a right-hand page', () => {
    const kinds = (layout) =>
      layOut(many(3), layout)
        .pages.map((page) => textsOn([page]).find(isNaN as never) ?? '-')
        .join()
    expect(kinds(book)).toBe('Mazes,-,Maze 1,Maze 2,Maze 3,-,Answers,-')
    expect(kinds({ ...book, blankBacks: true })).toBe('Mazes,-,Maze 1,-,Maze 2,-,Maze 3,-,Answers,-')
  })

  it.each([
    [150, 0.375],
    [151, 0.5],
    [301, 0.625],
    [501, 0.75],
    [701, 0.875],
  ])('gives %i pages an inside margin of %f in', (pages, inches) => {
    expect(insideMarginMm(6.35, pages) / 25.4).toBeCloseTo(inches)
  })

  it('puts fewer answers on a page before they become too fine to read', () => {
    const layout = { ...a4, answers: 'separate', answersPerPage: 9 } as const
    const { answerPages } = layOut([...many(9, open(20)), ...many(2, open(100))], layout)
    expect(answerPages.map(({ items }) => items.filter(({ kind }) => kind === 'maze').length)).toEqual([9, 1, 1])
  })

  it('refuses margins that leave no room', () => {
    expect(() => layOut([open(5)], { ...a4, marginsMm: { top: 150, right: 1, bottom: 140, left: 1 } })).toThrow(
      /margins/,
    )
  })
})

describe('the check', () => {
  const summary = (mazes, layout) =>
    layOut(mazes, layout).problems.map(({ text, puzzles }) => `${puzzles.map(({ number }) => number)} ${text}`.trim())

  it('names each maze that has no solution or is too narrow for a pencil', () => {
    expect(summary([perfect(5), blocksFrom('2 1 3'), perfect(70), blocksFrom('2 0 0')], a4)).toEqual([
      '4 No solution: the start or the end is missing.',
      '2 No solution.',
      '3 Corridors of 2.2 mm are too narrow for a pencil. For 3 mm it needs A3 paper.',
    ])
  })

  it('names the spoilt mazes among many, but not loops that were asked for, nor a lone maze', () => {
    const sealed = blocksFrom('2 3 1 0')
    expect(summary([perfect(5), open(5), perfect(9, 100), sealed], a4)).toEqual([
      '2 Several solutions.',
      '4 Parts are sealed off.',
    ])
    expect(summary([sealed], a4)).toEqual([])
  })

  it('leaves out a maze that is too dense, and names paper that will do', () => {
    const mazes = [open(400, 500)]
    const { pages, problems } = layOut(mazes, a4)
    expect(pages[0].items.some(({ kind }) => kind === 'maze')).toBe(false)
    expect(problems.map(({ isFatal }) => isFatal)).toEqual([true])
    const [least, forPencil] = [...problems[0].text.matchAll(/(\d+) × (\d+) mm/g)].map(([, width, height]) =>
      layOut(mazes, { ...a4, paper: { widthMm: Number(width), heightMm: Number(height) } }),
    )
    expect(least.problems.map(({ isFatal }) => isFatal)).toEqual([false])
    expect(forPencil.problems).toEqual([])
  })

  it("names each of KDP's rules that a book breaks", () => {
    expect(summary(many(100), book)).toEqual([])
    expect(summary(many(100), { ...book, paper: 'a5' })).toEqual([])
    expect(summary(many(5), book)).toEqual([expect.stringContaining('at least 24 pages, and this book has 10')])
    expect(summary(many(500), book)).toEqual([expect.stringContaining('at most 590 pages')])
    expect(summary(many(30), { ...book, paper: 'a3' })).toEqual([expect.stringContaining('not an Amazon KDP trim')])
    const marginsMm = { ...book.marginsMm, top: 5 }
    expect(summary(many(30), { ...book, marginsMm })).toEqual([expect.stringContaining('0.25 in')])
  })
})

describe('the size for a paper and a pen', () => {
  it.each([...SHAPES, 'blocks' as const])('gives %s corridors that suit the pen', (kind) => {
    for (const layout of [a4, withPreset(a4, 'class'), { ...book, paper: '6x9' }, { ...a4, perPage: 2 }] as Layout[]) {
      for (const [pen, least, most] of [
        ['crayon', 8, 13],
        ['pencil', 3, 6.5],
      ] as const) {
        const [shape, style] = kind === 'blocks' ? (['square', kind] as const) : ([kind, 'walls'] as const)
        const { rows, cols } = sizeForPaper(layout, pen, shape, style)
        const size = kind === 'blocks' ? { shape, rows: 2 * rows + 1, cols: 2 * cols + 1 } : { shape, rows, cols }
        const [{ corridorMm }] = layOut(many(2, blankOf({ size, style })), layout).puzzleFits
        expect(corridorMm).toBeGreaterThan(least)
        expect(corridorMm).toBeLessThan(most)
      }
    }
  })
})
