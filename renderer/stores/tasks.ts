import { defineStore } from 'pinia'
import { shallowReactive, shallowRef } from 'vue'
import type { JobInput, JobName, JobOutput } from '@shared/engine/jobs'
import { runJob } from '../host/run-job'

export interface Task {
  label: string
  progress: number | null
  cancel(): void
}

export interface Watch {
  signal: AbortSignal
  onProgress(done: number): void
}

/** Jobs that the user asked for and waits on. One that lasts is shown with its progress and a Stop button. */
export const useTasks = defineStore('tasks', () => {
  const running = shallowRef<Task[]>([])

  /** For work of several steps. Resolves to null if the user cancels. */
  async function track<Output>(label: string, work: (watch: Watch) => Promise<Output>): Promise<Output | null> {
    const controller = new AbortController()
    const { signal } = controller
    const task = shallowReactive<Task>({ label, progress: null, cancel: () => controller.abort() })
    running.value = [...running.value, task]
    try {
      const output = await work({ signal, onProgress: (done) => (task.progress = done) })
      return signal.aborted ? null : output
    } catch (error) {
      if (signal.aborted) return null
      throw error
    } finally {
      running.value = running.value.filter((other) => other !== task)
    }
  }

  const run = <Name extends JobName>(
    label: string,
    name: Name,
    input: JobInput<Name>,
  ): Promise<JobOutput<Name> | null> => track(label, (watch) => runJob(name, input, watch))

  return { running, run, track }
})
