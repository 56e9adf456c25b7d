import { analyze, type Analysis } from '@shared/analyze/analyze'
import { wordLevel, wordVerdict } from '@shared/analyze/verdict'
import { counted } from '@shared/base/counts'
import type { Maze } from '@shared/maze/maze'
import type { ReadFlags } from './flags'
import { readMazesWithEndpoints } from './input'
import { describeMaze, labelOf } from './report'
import { jobContext, print } from './terminal'

export async function analyzeCommand(file: string, flags: ReadFlags & { json?: boolean }): Promise<void> {
  const mazes = await readMazesWithEndpoints(file, flags)
  const { progress } = jobContext('Analysing')
  mazes.forEach((maze, index) => {
    progress(index / mazes.length)
    const analysis = analyze({ maze })
    print(
      `${flags.json ? JSON.stringify({ ...describeMaze(maze), ...analysis }) : labelOf(index, mazes) + inWords(maze, analysis)}\n`,
    )
  })
}

function inWords(maze: Maze, analysis: Analysis): string {
  const { level, score, waste, decisions, deadEnds, loops, unreachable } = analysis
  return [
    wordVerdict(maze, analysis),
    level && `${wordLevel(analysis)} (score ${score})`,
    waste !== null && `${counted(waste, 'room')} wasted`,
    decisions !== null && counted(decisions, 'decision'),
    counted(deadEnds, 'dead end'),
    counted(loops, 'loop'),
    counted(unreachable ?? 0, 'unreachable cell'),
  ]
    .filter(Boolean)
    .join(' · ')
}
