import { watch } from 'vue'
import { messageOf } from '@shared/base/result'
import type { Maze } from '@shared/maze/maze'
import { ask } from '../host/host'
import { useDocument } from '../stores/document'
import { useFile } from '../stores/file'
import { useNotices } from '../stores/notices'

/** With the time to write it, a crash costs under two seconds of work. */
const COPY_AFTER_MS = 600

/** Keeps the host's copy of unsaved work up to date, in the middle of a stroke too, and drops it once nothing is unsaved. */
export function useRecovery(): void {
  const doc = useDocument()
  const file = useFile()
  let sent = new Set<number>()
  let isStale = false
  let isCopying = false
  let hasWarned = false

  async function copy(): Promise<void> {
    const { state } = file
    if (!state.isModified) return
    const versions = doc.mazes.map(doc.versionOf)
    const changed = doc.mazes.flatMap((maze, at): [number, Maze][] =>
      sent.has(versions[at]) ? [] : [[versions[at], maze]],
    )
    sent = new Set(versions)
    await ask('keepRecovery', { state, layout: doc.layout, versions, changed })
    hasWarned = false
  }

  function warn(error: unknown): void {
    sent = new Set()
    if (!hasWarned) useNotices().warn(`Unsaved work is not protected against a crash. ${messageOf(error)}`)
    hasWarned = true
  }

  async function copySoon(): Promise<void> {
    isStale = true
    if (isCopying) return
    isCopying = true
    while (isStale) {
      await new Promise((resolve) => setTimeout(resolve, COPY_AFTER_MS))
      isStale = false
      await copy().catch(warn)
    }
    isCopying = false
  }

  watch([() => doc.revision, () => file.state], () => file.state.isModified && copySoon())
  watch(
    () => file.state.isModified,
    (isModified) => {
      if (isModified) return
      sent = new Set()
      ask('keepRecovery', null).catch(warn)
    },
  )
}
