import { lazyJob } from '../lazy-job'

export const reshapeJobs = {
  growAroundRoute: lazyJob(async () => (await import('./grow-around-route')).growAroundRoute),
  regenerate: lazyJob(async () => (await import('./regenerate')).regenerate),
  reshape: lazyJob(async () => (await import('./reshape')).reshape),
}
