import { analyze, type Analysis } from '@shared/analyze/analyze'
import { LEVEL_LABELS } from '@shared/analyze/difficulty/level'
import type { ReadFlags } from './flags'
import { readMazesWithEndpoints } from './input'
import { counted, describeMaze, labelOf } from './report'
import { jobContext, print } from './terminal'

export async function analyzeCommand(file: string, flags: ReadFlags & { json?: boolean }): Promise<void> {
  const mazes = await readMazesWithEndpoints(file, flags)
  const { progress } = jobContext('Analysing')
  mazes.forEach((maze, index) => {
    progress(index / mazes.length)
    const analysis = analyze({ maze })
    print(
      `${flags.json ? JSON.stringify({ ...describeMaze(maze), ...analysis }) : labelOf(index, mazes) + inWords(analysis)}\n`,
    )
  })
}

function inWords({ solutions, steps, level, score, decisions, deadEnds, loops, unreachable }: Analysis): string {
  const length = counted(steps ?? 0, 'step')
  return [
    solutions === 'one'
      ? `One solution · ${length}`
      : solutions === 'several'
        ? `Several solutions · shortest ${length}`
        : 'No solution',
    level && `${LEVEL_LABELS[level]} (score ${score})`,
    decisions !== null && counted(decisions, 'decision'),
    counted(deadEnds, 'dead end'),
    counted(loops, 'loop'),
    counted(unreachable ?? 0, 'unreachable cell'),
  ]
    .filter(Boolean)
    .join(' · ')
}
