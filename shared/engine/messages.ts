import type { Result } from '../base/result'
import type { JobName } from './jobs'

export interface JobRequest {
  id: number
  name: JobName
  input: unknown
}

/** An engine runs one job at a time, so its replies need no id. */
export type EngineReply = { progress: number } | { result: Result<unknown> }
