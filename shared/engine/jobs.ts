import { analyzeJobs } from '../analyze/jobs'
import { askedFigure } from '../figure/asked-figure'
import { exportJobs } from '../formats/drawn/jobs'
import { formatJobs } from '../formats/jobs'
import { generateJobs } from '../generate/jobs'
import { repairJobs } from '../repair/jobs'
import { reshapeJobs } from '../reshape/jobs'
import { solveJobs } from '../solve/jobs'

/** Every long task. An engine process runs them for the window, and the command line calls them directly. */
export const JOBS = {
  ...solveJobs,
  ...analyzeJobs,
  ...repairJobs,
  ...reshapeJobs,
  askedFigure,
  ...generateJobs,
  ...formatJobs,
  ...exportJobs,
}

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>
