import { lazyJob } from '../base/lazy-job'

export const solveJobs = { solve: lazyJob(async () => (await import('./solve')).solve) }
