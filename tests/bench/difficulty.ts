import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { askedFigure } from '@shared/figure/asked-figure'
import { generate } from '@shared/generate/generate'
import type { Settings } from '@shared/generate/settings'
import { LEVELS } from '@shared/maze/level'
import { jobContext } from '../support/job-context'
import { PENCILS, sheetOf, standingShare, textureOf, walk } from '../support/walkers'
import { median, percentile, round, SEED, table, verdict } from './report'

const SIZES = [10, 20, 30]
const COUNT = 61
/** The plain backtracker's waste varies widely, so its median takes more mazes. */
const PLAIN_COUNT = 301
const GROUNDS: Record<string, Partial<Settings>> = {
  hexagons: { shape: 'hex', rows: 20 },
  triangles: { shape: 'triangle', rows: 20 },
  'a circle of 11 rings': { shape: 'circle', rows: 11, endpoints: 'centre' },
  'weave, 60 %': { rows: 20, weave: 60 },
  blocks: { rows: 20, style: 'blocks' },
  'a star, 30 × 30': { rows: 30, outline: await askedFigure({ subject: 'star' }, jobContext) },
  'a turtle': { outline: await askedFigure({ subject: 'turtle' }, jobContext), rows: 30 },
  'organic cells': { shape: 'organic', rows: 20 },
  '10 × 40': { rows: 10, cols: 40 },
}
/** What hard and expert must waste, as a multiple of the plain backtracker's. */
const leastRatio = (name: string) => (name === 'coin' ? 1 : name === 'both ends' ? 2 : 3)

const percent = (share: number) => `${Math.round(100 * share)} %`

function sample(settings: Partial<Settings>, count: number, walksEach = 20) {
  const started = process.cpuUsage()
  const mazes = generate({ ...settings, seed: SEED, count }, { progress() {} })
  const milliseconds = process.cpuUsage(started).user / 1000 / count
  const sheets = mazes.map(sheetOf)
  const measured = mazes.map((maze) => measureDifficulty(maze)!)
  const walks = Object.entries(PENCILS).map(
    ([name, pencil]) => [name, sheets.map((sheet) => walk(sheet, pencil, walksEach))] as const,
  )
  const model = measured.map(({ waste, costlyTurns, score }) => ({ waste, costlyTurns, travel: score }))
  return { sheets, measured, milliseconds, byPencil: new Map([['the model', model], ...walks]) }
}
type Sample = ReturnType<typeof sample>

const medianOf = (each: Sample, pencil: string, measure: 'waste' | 'costlyTurns') =>
  median(each.byPencil.get(pencil)!.map((walked) => walked[measure]))

function ratioOf(each: Sample, plain: Sample, pencil: string, isJudged: boolean): string {
  const [waste, plainWaste] = [each, plain].map((mazes) => medianOf(mazes, pencil, 'waste'))
  const isShort = isJudged && waste < leastRatio(pencil) * plainWaste
  return `${plainWaste > 0 ? round(waste / plainWaste) : '∞'} ×${isShort ? ` ${verdict(false)}` : ''}`
}

function benchSize(side: number): void {
  const plain = sample({ rows: side, algorithm: 'depth-first' }, PLAIN_COUNT)
  const levels = LEVELS.map((level) => sample({ rows: side, level }, COUNT, 60))
  const size = `${side} × ${side}`

  const row = table(`${size}: waste, its ratio, and costly turns`, 'pencil', 'backtracker', ...LEVELS, 'travel apart')
  for (const pencil of plain.byPencil.keys()) {
    const cell = (each: Sample, ratio = '') =>
      `${round(medianOf(each, pencil, 'waste'))}${ratio}, ${medianOf(each, pencil, 'costlyTurns').toFixed(1)}`
    const [easy, medium, hard] = levels.map(({ byPencil }) => byPencil.get(pencil)!.map(({ travel }) => travel))
    const areApart = Math.max(...easy) < Math.min(...medium) && Math.max(...medium) < Math.min(...hard)
    const cells = levels.map((each, level) => cell(each, ` (${ratioOf(each, plain, pencil, level >= 2)})`))
    row(pencil, cell(plain), ...cells, verdict(areApart))
  }

  const looks = table(
    `${size}: the mazes`,
    ...['level', 'measure as asked', 'score, least to most', 'stars', 'route', 'stands, at least'],
    ...['on the rim', 'forks', 'bends', 'CPU ms a maze'],
  )
  levels.forEach(({ sheets, measured, milliseconds }, level) => {
    const scores = measured.map(({ score }) => score)
    const textures = sheets.map(textureOf)
    const onAndOff = (trait: 'rim' | 'forks' | 'bends') =>
      (['on', 'off'] as const).map((where) => percent(median(textures.map((each) => each[where][trait])))).join(' / ')
    looks(
      LEVELS[level],
      `${measured.filter((each) => each.level === LEVELS[level]).length} of ${COUNT}`,
      `${percentile(scores, 0)} to ${percentile(scores, 1)}`,
      median(measured.map(({ stars }) => stars)),
      percent(median(sheets.map(({ route, rooms }) => route.length / rooms))),
      percent(Math.min(...sheets.map(standingShare))),
      ...(['rim', 'forks', 'bends'] as const).map(onAndOff),
      round(milliseconds),
    )
  })
}

function benchGrounds(): void {
  const pencils = ['the model', ...Object.keys(PENCILS)]
  const row = table('Hard on other grounds: its ratio of waste', 'ground', 'route', 'costly turns', ...pencils)
  for (const [name, settings] of Object.entries(GROUNDS)) {
    const plain = sample({ ...settings, algorithm: 'depth-first' }, PLAIN_COUNT)
    const hard = sample({ ...settings, level: 'hard' }, COUNT)
    row(
      name,
      percent(median(hard.sheets.map(({ route, rooms }) => route.length / rooms))),
      medianOf(hard, 'leaning', 'costlyTurns').toFixed(1),
      ...pencils.map((pencil) => ratioOf(hard, plain, pencil, true)),
    )
  }
}

/** Prints Markdown tables of what simulated pencils waste at each level, against the plain backtracker. */
export function benchDifficulty(): void {
  console.log(`\nMedians of ${COUNT} mazes, seed ${SEED}. Shares in pairs are on the route, and off it.`)
  SIZES.forEach(benchSize)
  benchGrounds()
}
