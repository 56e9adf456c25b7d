import { describe, expect, it } from 'vitest'
import { Engines } from '@shared/engine/engines'
import { serveJob } from '@shared/engine/serve'
import { blocksFrom } from '../../support/mazes'

function setUp() {
  const processes = []
  const engines = new Engines((lane, reply, exit) => {
    const process = {
      lane,
      reply,
      exit,
      got: [],
      isKilled: false,
      send: ({ id }) => process.got.push(id),
      kill: () => (process.isKilled = true),
    }
    processes.push(process)
    return process
  })
  const run = (id, name = 'generate', onProgress = () => undefined) =>
    engines.run({ id, name, input: null }, onProgress)
  return { engines, processes, run }
}
const answer = (value) => ({ result: { ok: true, value } })

describe('the engines', () => {
  it('never let a book hold up a verdict', async () => {
    const { processes, run } = setUp()
    void run(1, 'generate')
    const verdict = run(2, 'analyze')
    processes[1].reply(answer('one'))
    expect(await verdict).toBe('one')
    expect(processes.map(({ lane }) => lane)).toEqual(['slow', 'quick'])
  })

  it('cancel a running job by replacing its process, and ignore what the old one still says', async () => {
    const { engines, processes, run } = setUp()
    const [first, second] = [run(1), run(2)]
    engines.cancel(1)
    await expect(first).rejects.toThrow('Cancelled')
    processes[0].reply(answer('stale'))
    processes[0].exit()
    processes[1].reply(answer('fresh'))
    expect(await second).toBe('fresh')
    expect(processes.map(({ got, isKilled }) => [got, isKilled])).toEqual([
      [[1], true],
      [[2], false],
    ])
  })

  it('cancel a waiting job without disturbing the running one', async () => {
    const { engines, processes, run } = setUp()
    const seen = []
    const [first, second] = [run(1, 'generate', (done) => seen.push(done)), run(2)]
    engines.cancel(2)
    await expect(second).rejects.toThrow('Cancelled')
    processes[0].reply({ progress: 0.5 })
    processes[0].reply(answer('done'))
    expect([await first, seen, processes[0].got]).toEqual(['done', [0.5], [1]])
  })

  it('run a job again once when its process dies, then give up on that job alone', async () => {
    const { processes, run } = setUp()
    const [first, second] = [run(1), run(2)]
    processes[0].exit()
    processes[1].exit()
    await expect(first).rejects.toThrow('stopped unexpectedly')
    processes[2].reply(answer('fine'))
    expect(await second).toBe('fine')
    expect(processes.map(({ got }) => got)).toEqual([[1], [1], [2]])
  })

  it('answer a refusal with its message', async () => {
    const replies = []
    const input = { maze: blocksFrom('0 0 3'), solver: 'shortest' }
    await serveJob({ id: 1, name: 'solve', input }, {}, (reply) => replies.push(reply))
    expect(replies).toEqual([{ result: { ok: false, message: 'The maze has no start.' } }])
  })
})
