import { lazyJob } from '../base/lazy-job'

export const analyzeJobs = {
  analyze: lazyJob(async () => (await import('./analyze')).analyze),
  highlight: lazyJob(async () => (await import('./highlight')).highlight),
}
