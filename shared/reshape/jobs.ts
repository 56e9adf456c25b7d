import { lazyJob } from '../base/lazy-job'
import type { WallStyle } from '../maze/cells'
import { blankMaze, type Maze } from '../maze/maze'
import type { GridSize } from '../maze/shapes/list'

export const reshapeJobs = {
  blank: ({ size, style }: { size: GridSize; style: WallStyle }): Maze => blankMaze(size, style),
  growAroundRoute: lazyJob(async () => (await import('./grow-around-route')).growAroundRoute),
  regenerateBox: lazyJob(async () => (await import('./regenerate')).regenerateBox),
  rollAgain: lazyJob(async () => (await import('./roll-again')).rollAgain),
  reshape: lazyJob(async () => (await import('./reshape')).reshape),
}
