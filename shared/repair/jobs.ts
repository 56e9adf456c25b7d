import { lazyJob } from '../lazy-job'

export const repairJobs = { repair: lazyJob(async () => (await import('./repair')).repair) }
