import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { messageOf } from '@shared/base/result'
import type { JobInput, JobName, JobOutput } from '@shared/engine/jobs'
import { nextTask } from '../host/next-task'
import { runJob } from '../host/run-job'

/** Cancelling costs a new engine process, so an outdated job gets this long to end by itself. */
const PATIENCE_MS = 1000

export interface JobResult<Output> {
  /** For the newest input only: null from the moment that it changes. */
  result: Readonly<ShallowRef<Output | null>>
  error: Readonly<ShallowRef<string | null>>
  isRunning: Readonly<ShallowRef<boolean>>
  progress: Readonly<ShallowRef<number | null>>
  /** Stops work on the present input. */
  cancel(): void
  retry(): void
}

/** Keeps a job's answer in step with its input. One job runs at a time, and only the newest input waits. */
export function useJobResult<Name extends JobName>(
  name: Name,
  input: () => JobInput<Name> | null,
): JobResult<JobOutput<Name>> {
  const result: ShallowRef<JobOutput<Name> | null> = shallowRef(null)
  const error = shallowRef<string | null>(null)
  const isRunning = shallowRef(false)
  const progress = shallowRef<number | null>(null)
  let wanted: { input: JobInput<Name> } | null = null
  let running: { controller: AbortController; startedAt: number } | null = null

  function want(next: JobInput<Name> | null): void {
    wanted = next === null ? null : { input: next }
    result.value = error.value = progress.value = null
    isRunning.value = wanted !== null
    if (!running) return void work()
    const { controller, startedAt } = running
    setTimeout(() => controller.abort(), startedAt + PATIENCE_MS - performance.now())
  }

  async function work(): Promise<void> {
    while (wanted) {
      const request = wanted
      running = { controller: new AbortController(), startedAt: performance.now() }
      // One edit starts several jobs, and each copies the maze.
      await nextTask()
      if (wanted !== request) continue
      const onProgress = (done: number): void => void (wanted === request && (progress.value = done))
      try {
        const output = await runJob(name, request.input, { signal: running.controller.signal, onProgress })
        if (wanted === request) result.value = output
      } catch (failure) {
        if (wanted === request) error.value = messageOf(failure)
      }
      if (wanted === request) wanted = null
    }
    running = null
    isRunning.value = false
  }

  const cancel = (): void => {
    want(null)
    running?.controller.abort()
  }
  watch(input, want, { immediate: true })
  onScopeDispose(() => want(null))
  return { result, error, isRunning, progress, cancel, retry: () => want(input()) }
}
