import { defineStore } from 'pinia'
import { shallowRef, type Component } from 'vue'

interface OpenDialog {
  id: number
  component: Component
  props: Record<string, unknown>
  close(answer?: unknown): void
}

/** One dialog at a time. Its code loads when it is first shown. */
export const useDialogs = defineStore('dialogs', () => {
  const current = shallowRef<OpenDialog | null>(null)
  let lastId = 0

  /** Resolves to what the dialog emits with `close`, or to undefined if it is dismissed or replaced. */
  async function show<Answer = void>(
    module: Promise<{ default: Component }>,
    props: Record<string, unknown> = {},
  ): Promise<Answer | undefined> {
    const component = (await module).default
    current.value?.close()
    const id = ++lastId
    return new Promise((resolve) => {
      const close = (answer?: unknown): void => {
        if (current.value?.id === id) current.value = null
        resolve(answer as Answer | undefined)
      }
      current.value = { id, component, props, close }
    })
  }

  return { current, show }
})
