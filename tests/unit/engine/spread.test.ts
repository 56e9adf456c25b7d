import { expect, it } from 'vitest'
import { serveJob } from '@shared/engine/serve'
import { spreadOver } from '@shared/engine/spread'
import { generate, generateOnAllCores } from '@shared/generate/generate'
import { quietly } from '../generate/make'

/** Engines in this thread. The first answers late, so that outputs arrive out of order. */
function setUp(cores: number) {
  const engines = []
  const spread = spreadOver((_lane, reply) => {
    const engine = { jobs: 0, isKilled: false, delay: engines.length === 0 ? 5 : 0 }
    engines.push(engine)
    return {
      send(request) {
        engine.jobs++
        setTimeout(() => serveJob(structuredClone(request), {}, reply), engine.delay)
      },
      kill: () => (engine.isKilled = true),
    }
  }, cores)
  return { engines, spread }
}

it(
  'gives a seed the same mazes on three cores as on one, repeats replaced, and stops its engines',
  { tags: 'long' },
  async () => {
    const settings = { seed: 3, rows: 4, cols: 4, level: 'easy', rampTo: 'medium', count: 750 } as const
    const { engines, spread } = setUp(3)
    const reports = []
    const mazes = await generateOnAllCores(settings, { spread, progress: (done) => reports.push(done) })
    expect(mazes).toEqual(generate(settings, quietly))
    expect(engines.map(({ jobs, isKilled }) => jobs > 0 && isKilled)).toEqual([true, true, true])
    expect(reports).toEqual(mazes.map((_, index) => (index + 1) / 750))
  },
)

it('passes a refusal on, and stops its engines', async () => {
  const { engines, spread } = setUp(2)
  const settings = { seed: 1, level: 'hard', count: 40, start: [99, 99] } as const
  await expect(generateOnAllCores(settings, { ...quietly, spread })).rejects.toThrow(/start is not in a room/)
  expect(engines.map(({ isKilled }) => isKilled)).toEqual([true, true])
})

it('starts no engine for a small batch, or on one core', async () => {
  const { engines, spread } = setUp(2)
  await generateOnAllCores({ seed: 1, rows: 5, count: 3 }, { ...quietly, spread })
  expect([engines, setUp(1).spread]).toEqual([[], undefined])
})
