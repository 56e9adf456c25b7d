import type { JobContext } from '../base/job-context'
import type { Job } from '../base/lazy-job'
import { attempt } from '../base/result'
import { JOBS } from './jobs'
import type { EngineReply, JobRequest } from './messages'

const PROGRESS_EVERY_MS = 60

/** The engine's side: runs one job, in a utility process or a worker. */
export async function serveJob(
  { name, input }: JobRequest,
  lent: Omit<JobContext, 'progress'>,
  reply: (message: EngineReply) => void,
): Promise<void> {
  let reportedAt = Date.now()
  const progress = (done: number): void => {
    if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return
    reportedAt = Date.now()
    reply({ progress: done })
  }
  const job = JOBS[name] as Job<unknown, unknown>
  reply({ result: await attempt(() => job(input, { ...lent, progress })) })
}
