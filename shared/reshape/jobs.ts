import { lazyJob } from '../base/lazy-job'

export const reshapeJobs = {
  blank: lazyJob(async () => (await import('./blank')).blank),
  growAroundRoute: lazyJob(async () => (await import('./grow-around-route')).growAroundRoute),
  regenerateBox: lazyJob(async () => (await import('./regenerate')).regenerateBox),
  rollAgain: lazyJob(async () => (await import('./roll-again')).rollAgain),
  reshape: lazyJob(async () => (await import('./reshape')).reshape),
}
