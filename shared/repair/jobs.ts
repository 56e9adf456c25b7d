import { lazyJob } from '../base/lazy-job'

export const repairJobs = { repair: lazyJob(async () => (await import('./repair')).repair) }
