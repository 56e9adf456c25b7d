import { defineStore } from 'pinia'
import { shallowRef, type Component } from 'vue'
import { useNotices } from './notices'
import { useTasks } from './tasks'

interface OpenDialog {
  id: number
  component: Component
  props: Record<string, unknown>
  close(answer?: unknown): void
}

/** One dialog at a time. Its code loads when it is first shown, and the work that it began ends with it. */
export const useDialogs = defineStore('dialogs', () => {
  const current = shallowRef<OpenDialog | null>(null)
  const tasks = useTasks()
  const notices = useNotices()
  let lastId = 0

  /** Resolves to what the dialog emits with `close`, or to undefined if it is dismissed or replaced. */
  async function show<Answer = void>(
    module: Promise<{ default: Component }>,
    props: Record<string, unknown> = {},
  ): Promise<Answer | undefined> {
    const component = (await module).default
    current.value?.close()
    const id = ++lastId
    const earlier = tasks.running
    return new Promise((resolve) => {
      const close = (answer?: unknown): void => {
        if (current.value?.id !== id) return
        current.value = null
        for (const task of tasks.running) if (!earlier.includes(task)) task.cancel()
        notices.makeWay()
        resolve(answer as Answer | undefined)
      }
      current.value = { id, component, props, close }
    })
  }

  return { current, show }
})
