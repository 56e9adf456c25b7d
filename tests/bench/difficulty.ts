import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { generate } from '@shared/generate/generate'
import type { Settings } from '@shared/generate/settings'
import { LEVELS } from '@shared/maze/level'
import { roomsTraced, WALKERS } from '../support/walkers'

const SIZES = [
  { side: 10, count: 100 },
  { side: 20, count: 100 },
  { side: 30, count: 40 },
]
const ROWS: [string, Partial<Settings>][] = [
  ['plain backtracker', { algorithm: 'depth-first' }],
  ['plain Kruskal', { algorithm: 'kruskal' }],
  ...LEVELS.map((level): [string, Partial<Settings>] => [`tuned ${level}`, { level }]),
]
const SEED = 2027

function percentiles(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b)
  return [0.05, 0.5, 0.95].map((share) => Math.round(sorted[Math.floor(share * sorted.length)])).join(' / ')
}

/** Prints Markdown tables of the model's measures, beside the rooms that each simulated walker traced. */
export function benchDifficulty(): void {
  for (const { side, count } of SIZES) {
    const head = [`${side} × ${side}, ${count} mazes`, 'score', 'decisions', ...Object.keys(WALKERS), 'ms a maze']
    console.log(`\n| ${head.join(' | ')} |\n|${' --- |'.repeat(head.length)}`)
    for (const [name, settings] of ROWS) {
      const started = performance.now()
      const mazes = generate({ ...settings, seed: SEED, rows: side, count }, { progress() {} })
      const milliseconds = (performance.now() - started) / count
      const measured = mazes.map((maze) => measureDifficulty(maze)!)
      const columns = [
        measured.map(({ score }) => score),
        measured.map(({ decisions }) => decisions),
        ...Object.values(WALKERS).map((walker) => mazes.map((maze) => roomsTraced(maze, walker))),
      ]
      console.log(`| ${[name, ...columns.map(percentiles), milliseconds.toFixed(1)].join(' | ')} |`)
    }
  }
  console.log('\nEach cell is the 5th percentile, the median and the 95th.')
}
