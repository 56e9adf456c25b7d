import { lazyJob } from '../lazy-job'
import type { GridSize } from '../maze/grid'
import { blankMaze, type Maze, type WallStyle } from '../maze/maze'

export const reshapeJobs = {
  blank: ({ size, style }: { size: GridSize; style: WallStyle }): Maze => blankMaze(size, style),
  growAroundRoute: lazyJob(async () => (await import('./grow-around-route')).growAroundRoute),
  regenerateBox: lazyJob(async () => (await import('./regenerate')).regenerateBox),
  rollAgain: lazyJob(async () => (await import('./roll-again')).rollAgain),
  reshape: lazyJob(async () => (await import('./reshape')).reshape),
}
