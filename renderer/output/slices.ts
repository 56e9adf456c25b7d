import { nextTask } from '../host/next-task'
import type { Watch } from '../stores/tasks'

const SLICE_MS = 12

/** `map` for work on the window's thread: it lets the window draw, and hear Stop, as it goes. */
export async function mapInSlices<From, To>(list: From[], watch: Watch, convert: (item: From) => To): Promise<To[]> {
  const converted: To[] = []
  let startedAt = performance.now()
  for (const item of list) {
    converted.push(convert(item))
    if (performance.now() - startedAt < SLICE_MS) continue
    watch.onProgress(converted.length / list.length)
    await nextTask()
    watch.signal.throwIfAborted()
    startedAt = performance.now()
  }
  return converted
}

/** One step of a task, which takes its progress from `from` to `to`. */
export const stepOf = ({ signal, onProgress }: Watch, from: number, to: number): Watch => ({
  signal,
  onProgress: (done) => onProgress(from + done * (to - from)),
})
