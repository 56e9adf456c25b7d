import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { ReadResult } from '@shared/formats/read'
import type { Generated } from '@shared/generate/preview'
import type { Settings } from '@shared/generate/settings'
import type { Maze } from '@shared/maze/maze'
import type { Change } from '@shared/reshape/reshape'
import { useNotices } from './notices'
import { useTasks } from './tasks'

/** The Generate dialog's answer. */
export interface Generation extends Generated {
  settings: Settings
  adds: boolean
}

/** What each dialog is given, and what it answers. */
interface Dialogs {
  newMaze(props: { title: string }): Maze
  resize(): Change
  /** `makes` is what it opens with, in place of one maze. */
  generate(props: { makes?: 'book' | 'class' }): Generation
  import(props: { name: string; bytes: Uint8Array; reading: ReadResult }): Maze[]
  exportData(): void
  exportPicture(): void
  print(): void
  help(): void
}

export type DialogName = keyof Dialogs

interface OpenDialog {
  id: number
  name: DialogName
  props?: object
  close(answer?: unknown): void
}

/** One dialog at a time. The work that it began ends with it. */
export const useDialogs = defineStore('dialogs', () => {
  const current = shallowRef<OpenDialog | null>(null)
  const tasks = useTasks()
  const notices = useNotices()
  let lastId = 0

  /** Resolves to what the dialog emits with `close`, or to undefined if it is dismissed or replaced. */
  function show<Name extends DialogName>(
    name: Name,
    ...[props]: Parameters<Dialogs[Name]>
  ): Promise<ReturnType<Dialogs[Name]> | undefined> {
    current.value?.close()
    const id = ++lastId
    const earlier = tasks.running
    return new Promise((resolve) => {
      const close = (answer?: unknown): void => {
        if (current.value?.id !== id) return
        current.value = null
        for (const task of tasks.running) if (!earlier.includes(task)) task.cancel()
        notices.makeWay()
        resolve(answer as ReturnType<Dialogs[Name]> | undefined)
      }
      current.value = { id, name, props, close }
    })
  }

  return { current, show }
})
