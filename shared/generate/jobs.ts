import { lazyJob } from '../base/lazy-job'
import type { Order } from './plan'

export const generateJobs = {
  generate: lazyJob(async () => (await import('./generate')).generateOnAllCores),
  buildMaze: lazyJob(async () => {
    const { buildMaze } = await import('./build')
    return (order: Order, { progress }) => buildMaze(order, progress)
  }),
  generateWithNotes: lazyJob(async () => (await import('./preview')).generateWithNotes),
  previewGenerate: lazyJob(async () => (await import('./preview')).preview),
}
