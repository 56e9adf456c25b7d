import type { Progress } from '@shared/base/job-context'
import type { JobInput, JobName, JobOutput } from '@shared/engine/jobs'
import { ask, onHostEvent } from './host'

let lastId = 0
const progressListeners = new Map<number, Progress>()
onHostEvent('progress', ({ id, done }) => progressListeners.get(id)?.(done))

/** Runs a job in an engine process. The input is copied at once, so the maze may go on changing. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: Progress } = {},
): Promise<JobOutput<Name>> {
  signal?.throwIfAborted()
  const id = ++lastId
  const cancel = (): void => void ask('cancelJob', id)
  signal?.addEventListener('abort', cancel)
  if (onProgress) progressListeners.set(id, onProgress)
  try {
    return (await ask('runJob', { id, name, input })) as JobOutput<Name>
  } finally {
    progressListeners.delete(id)
    signal?.removeEventListener('abort', cancel)
  }
}
