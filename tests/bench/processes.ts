import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'

export const FOLDER = resolve('node_modules/.cache/mazewright-bench-files')
export const COMMAND = resolve('out/main/cli.cjs')
const REPORT_PEAK = resolve('tests/bench/report-peak.cjs')
mkdirSync(FOLDER, { recursive: true })

export function buildCommand() {
  execFileSync('npm', ['run', 'build'], { shell: process.platform === 'win32' })
}

/** Runs Node as a whole process in the benchmark's folder. */
export function runNode(args: string[], rounds = 1) {
  const runs = Array.from({ length: rounds }, () => {
    const startedAt = performance.now()
    const stdio = ['ignore', 'pipe', 'pipe', 'pipe']
    const { status, output } = spawnSync(process.execPath, ['-r', REPORT_PEAK, ...args], {
      cwd: FOLDER,
      stdio,
      maxBuffer: 2 ** 30,
    })
    const time = performance.now() - startedAt
    return { time, status, printed: String(output[1]), complaint: String(output[2]), peakMb: Number(output[3]) }
  })
  return { ...runs[0], times: runs.map(({ time }) => time) }
}

export function mustRun(args: string[], rounds = 1) {
  const result = runNode(args, rounds)
  if (result.status !== 0) throw new Error(`${args.join(' ')}: ${result.complaint}`)
  return result
}
