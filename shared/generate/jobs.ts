import { lazyJob } from '../lazy-job'

export const generateJobs = {
  generate: lazyJob(async () => (await import('./generate')).generate),
  rollAgain: lazyJob(async () => (await import('./generate')).rollAgain),
}
