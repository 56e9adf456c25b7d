import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build } from 'vite'
import { generate } from '@shared/generate/generate'
import { toBlocks } from '@shared/maze/blocks'
import { isFloor, SOLID } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import { blankMaze } from '@shared/maze/maze'
import { solve } from '@shared/solve/solve'
import { alias } from '../../vite.web.config'
import { mustRun } from './processes'
import { median, round, SEED, spread, table, verdict } from './report'

const FOLDER = resolve('node_modules/.cache/mazewright-bench')
const PROCESSES = 3
const ROUNDS = 8

/** Daedalus 3.5 cannot be run here. These are its quoted times, as shares of the npm peer's on one machine. */
const DAEDALUS = {
  'depth-first': 0.38,
  kruskal: 2.3,
  prim: 0.58,
  wilson: 2.19,
  'hunt-and-kill': 2.3,
  eller: 0.29,
  division: 0.14,
  sidewinder: 0.18,
  'binary-tree': 0.15,
}

function race(task, { processes = PROCESSES, rounds = ROUNDS } = {}) {
  const runs = Array.from({ length: processes }, (_, index) => {
    const argument = JSON.stringify({ ...task, rounds, seed: SEED + index * rounds })
    const { printed, peakMb } = mustRun([join(FOLDER, 'contestant.js'), argument])
    return { times: JSON.parse(printed), peakMb }
  })
  const cold = runs.map(({ times }) => times[0])
  const warm = runs.flatMap(({ times }) => times.slice(1))
  const peakMb = Math.max(...runs.map(({ peakMb }) => peakMb))
  return { cold, warm, peakMb, cells: warm.length ? [spread(warm), spread(cold), Math.round(peakMb)] : [] }
}

function walledField() {
  const edit = new Edit(blankMaze({ shape: 'square', rows: 1001, cols: 1001 }, 'blocks'))
  for (let col = 100; col < 1001; col++) edit.setKind(edit.grid.cellOf(500, col), SOLID)
  return edit.maze
}

function solving() {
  const blocks = (settings) =>
    toBlocks(generate({ seed: SEED, rows: 500, cols: 500, level: 'any', ...settings }, { progress() {} })[0])
  const mazes = {
    backtracker: blocks({ algorithm: 'depth-first' }),
    Kruskal: blocks({ algorithm: 'kruskal' }),
    'with loops': blocks({ algorithm: 'depth-first', loops: 50 }),
    'open field': blankMaze({ shape: 'square', rows: 1001, cols: 1001 }, 'blocks'),
    'field with a wall across': walledField(),
  }
  const row = table(
    `Solving 1001 × 1001 blocks (seed ${SEED})`,
    'Maze',
    'Solver',
    'Warm ms',
    'Cold ms',
    'Peak MB',
    'Against the fastest peer',
  )
  for (const [name, maze] of Object.entries(mazes)) {
    const file = join(FOLDER, 'walls.bin')
    writeFileSync(
      file,
      maze.cells.map((byte) => +!isFloor(byte)),
    )
    const task = { file, side: 1001, steps: solve({ maze, solver: 'a-star' }).route!.length - 1 }
    const peers = ['pathfinding, jump point', 'pathfinding, breadth first', 'easystarjs'].map((solver) => {
      const result = race({ ...task, solver })
      row(name, solver, ...result.cells, '')
      return result
    })
    const ours = race({ ...task, solver: 'mazewright' })
    const ratio = (kind) => Math.min(...peers.map((peer) => median(peer[kind]))) / median(ours[kind])
    row(
      name,
      '**Mazewright**',
      ...ours.cells,
      `${round(ratio('warm'))} × (25: ${verdict(ratio('warm') >= 25)}); cold ${round(ratio('cold'))} ×`,
    )
  }
}

function generating() {
  const row = table(
    'Generating 1000 × 1000',
    'Algorithm',
    'Warm ms',
    'Cold ms',
    'Peak MB',
    'Daedalus ms (quoted share)',
    'Against it',
  )
  const peer = race({ algorithm: 'peer', side: 1000 })
  row('@sbj42/maze-generator', ...peer.cells, '', '')
  for (const [algorithm, share] of Object.entries(DAEDALUS)) {
    const ours = race({ algorithm, side: 1000 })
    const ratio = (share * median(peer.warm)) / median(ours.warm)
    row(
      algorithm,
      ...ours.cells,
      `${round(share * median(peer.warm))} (${share})`,
      `${round(ratio)} × (2: ${verdict(ratio >= 2)}); the npm peer ${round(ratio / share)} ×`,
    )
  }
}

export async function benchPeers() {
  // Bundled as the app is, and with no TypeScript loader to add to its memory.
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: { ssr: 'tests/bench/contestant.ts', outDir: FOLDER },
  })
  writeFileSync(join(FOLDER, 'package.json'), '{"type": "module"}')
  solving()
  generating()
  const { cold, peakMb } = race({ algorithm: 'depth-first', side: 4096, then: 'solve' }, { rounds: 1 })
  console.log(
    `4096 × 4096 generated and solved: ${spread(cold)} ms, ${Math.round(peakMb)} MB (300: ${verdict(peakMb < 300)}).`,
  )
}
