import { DATA_FORMATS } from '@shared/formats/formats'
import { askedFigure } from '@shared/figure/asked-figure'
import { ALGORITHM_NAMES } from '@shared/maze/recipe'
import { REPAIRS } from '@shared/repair/kinds'
import { SOLVER_NAMES } from '@shared/solve/solvers'
import { jobContext } from '../support/job-context'
import { openWebEditor } from '../support/web-editor'
import { installMeters, measureGesture } from './frames'
import { buildCommand, COMMAND, runNode } from './processes'
import { percentile, round, SEED, table } from './report'

const FIGURES = await Promise.all(['heart', 'cat'].map((subject) => askedFigure({ subject }, jobContext)))
const SIDES = [20, 200, 2000]
const TOOL_KEYS = {
  wall: 'w',
  erase: 'e',
  start: 's',
  end: 'x',
  route: 'd',
  corridor: 'c',
  line: 'l',
  rectangle: 'r',
  outline: 'o',
  select: 'v',
}

/** `job` and `input` are what the window asks for, and `flags` the same on the command line. */
interface Feature {
  name: string
  job?: string
  input?: object
  flags?: string
  /** What is done to the maze first, untimed. */
  given?: 'cut' | 'loops'
}

const generating = (name, input, flags): Feature => ({
  name,
  job: 'generate',
  input,
  flags: `generate ${flags} --force -o out.maze`,
})
const reshaping = (name, change): Feature => ({ name, job: 'reshape', input: { change } })

function featuresAt(side: number): Feature[] {
  const size = `--rows ${side} --cols ${side} --seed ${SEED}`
  // A circle of about as many cells.
  const rings = Math.round(side * 0.6)
  const any = (name, input, flags) => generating(name, { level: 'any', ...input }, `${size} --difficulty any ${flags}`)
  const read = (format): Feature => ({
    name: `read ${format}`,
    job: 'read',
    input: { format },
    flags: `convert out.${format} --force -o out2.maze`,
  })
  return [
    ...ALGORITHM_NAMES.map((algorithm) => any(algorithm, { algorithm }, `--algorithm ${algorithm}`)),
    ...['hex', 'triangle'].map((shape) => any(shape, { shape }, `--shape ${shape}`)),
    generating(
      'circle',
      { level: 'any', shape: 'circle', rows: rings, cols: undefined },
      `--shape circle --rings ${rings} --difficulty any`,
    ),
    any('blocks', { style: 'blocks' }, '--blocks'),
    any('loops', { loops: 50 }, '--loops 50'),
    any('weave', { weave: 50 }, '--weave 50'),
    any('farthest apart', { endpoints: 'farthest' }, '--endpoints farthest'),
    ...FIGURES.map((outline) => any(`outline ${outline.name}`, { outline }, `--outline ${outline.name}`)),
    ...['easy', 'medium', 'hard', 'expert'].map((level) =>
      generating(level, { level }, `${size} --difficulty ${level}`),
    ),
    ...SOLVER_NAMES.map((solver) => ({
      name: `solve ${solver}`,
      job: 'solve',
      input: { solver },
      flags: `solve in.maze --json --solver ${solver}`,
    })),
    { name: 'record a solver', job: 'solve', input: { solver: 'tremaux', record: true } },
    { name: 'analyse', job: 'analyze', input: {}, flags: 'analyze in.maze --json' },
    ...['traps', 'decisions', 'deadEnds', 'loops', 'unreachable', 'distance'].map((kind) => ({
      name: `light ${kind}`,
      job: 'highlight',
      input: { kind },
    })),
    ...REPAIRS.map(({ kind }) => ({
      name: `repair ${kind}`,
      job: 'repair',
      input: { kind, seed: SEED },
      given: { 'make-solvable': 'cut', connect: 'cut', 'leave-one-solution': 'loops' }[kind],
    })),
    {
      name: 'grow around a route',
      job: 'growAroundRoute',
      input: { seed: SEED, route: Array.from({ length: side }, (_, col) => side * 9 + col) },
    },
    {
      name: 'regenerate half',
      job: 'regenerateBox',
      input: { seed: SEED, part: 'inside', box: { left: 0, top: 0, right: side / 2, bottom: side } },
    },
    ...['clear', 'fill', 'invert', 'flip-horizontal', 'rotate-clockwise'].map((kind) => reshaping(kind, { kind })),
    reshaping('flood fill', { kind: 'flood-fill', cell: 5, erase: true }),
    reshaping('resize', { kind: 'resize', rows: side + 4, cols: side + 4, anchor: { x: 0.5, y: 0.5 } }),
    reshaping('convert to blocks', { kind: 'convert', style: 'blocks' }),
    ...DATA_FORMATS.flatMap((format) => [
      {
        name: `write ${format}`,
        job: 'write',
        input: { format },
        flags: `convert in.maze --to ${format} --force -o out.${format}`,
      },
      read(format),
    ]),
    ...['svg', 'png'].flatMap((format) => [
      { name: `write ${format}`, flags: `convert in.maze --to ${format} --force -o out.${format}` },
      { ...read(format), job: undefined },
    ]),
    { name: 'write pdf', flags: 'convert in.maze --paper a3 -o out.pdf' },
  ]
}

/** Runs in the page: from asking for the job until its answer is on screen. */
async function timeInWindow({ feature: { job: name, input, given }, side, seed }) {
  const settings = { seed, rows: side, cols: side }
  const [maze] = await job('generate', { ...settings, level: 'any', loops: given === 'loops' ? 50 : 0 })
  const { layout } = store('document')
  show([maze])
  if (given === 'cut')
    store('document').edit((edit) => Array.from({ length: side }, (_, col) => edit.setWall(side * 9 + col, 2, true)))
  const extra = {
    generate: () => ({ ...settings, maze: undefined }),
    write: () => ({ mazes: [maze], layout, maze: undefined }),
    read: async () => ({ bytes: (await job('write', { ...input, mazes: [maze], layout }))[0].bytes, maze: undefined }),
  }
  const whole = { maze, ...(await extra[name]?.()), ...input }
  await nextFrame()
  await until(() => store('analysis').shown)
  await settled()
  const startedAt = performance.now()
  const output = await job(name, whole)
  const made = name === 'generate' ? output[0] : output.shape ? output : output.mazes?.[0]
  if (made) store('document').replaceMaze(made)
  await nextFrame()
  return performance.now() - startedAt
}

export async function benchWide() {
  buildCommand()
  const { page, close } = await openWebEditor()
  await page.evaluate(installMeters)
  const only = new RegExp(process.env.BENCH_ONLY ?? '')
  const times = new Map<string, { window: unknown[]; command: unknown[] }>()
  for (const side of SIDES) {
    runNode([
      COMMAND,
      ...`generate --rows ${side} --cols ${side} --difficulty any --seed ${SEED} --force -o in.maze`.split(' '),
    ])
    const features = featuresAt(side).filter(({ name }) => only.test(name))
    for (const { name, flags } of features) {
      if (!times.has(name)) times.set(name, { window: [], command: [] })
      const result = flags && runNode([COMMAND, ...flags.split(' ')])
      times.get(name)!.command.push(result ? (result.status === 0 ? result.time : 'refused') : '')
    }
    for (const feature of features) {
      const time = feature.job
        ? await page.evaluate(timeInWindow, { feature, side, seed: SEED }).catch(() => 'refused')
        : ''
      times.get(feature.name)!.window.push(time)
    }
  }

  const headings = SIDES.map((side) => `${side}²`)
  const row = table(
    `Every feature, once, in ms (seed ${SEED})`,
    'Feature',
    ...['Window', 'Command'].flatMap((where) => [...headings.map((size) => `${where} ${size}`), 'ns a cell']),
  )
  const perCell = (list) => (typeof list.at(-1) === 'number' ? (list.at(-1) * 1e6) / SIDES.at(-1)! ** 2 : '')
  const worst = ([, { window, command }]) => Math.max(Number(perCell(window)), Number(perCell(command)))
  for (const [name, { window, command }] of [...times].sort((a, b) => worst(b) - worst(a))) {
    row(
      name,
      ...[...window, perCell(window), ...command, perCell(command)].map((value) =>
        typeof value === 'number' ? round(value) : value,
      ),
    )
  }

  const toolRow = table('Every tool: 95th percentile of our work in a frame, ms', 'Tool', ...headings)
  for (const [tool, key] of Object.entries(TOOL_KEYS).filter(([tool]) => only.test(`tool ${tool}`))) {
    const cells = []
    for (const side of SIDES) {
      await page.evaluate(async (settings) => show(await job('generate', settings)), {
        seed: SEED,
        rows: side,
        cols: side,
        level: 'any',
      })
      await page.keyboard.press(key)
      cells.push(round(percentile((await measureGesture(page, 'drag', 40)).work, 0.95)))
    }
    toolRow(tool, ...cells)
  }
  await close()
}
