import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Analysis } from '@shared/analyze/analyze'
import type { HighlightKind } from '@shared/analyze/highlight'
import { useDocument } from './document'
import { useFile } from './file'
import { useJobResult } from './use-job-result'

/** Up to this size the verdict keeps up in the middle of a stroke. Above it, it waits for the stroke's end. */
const MOST_LIVE_CELLS = 100_000
/** Every job copies the mesh. */
const MOST_LIVE_MESH_CELLS = 4000
/** The last verdict stands in for this long, so that a quick one does not make the line flicker. */
const STAND_IN_MS = 120

/** What the engine knows about the current maze. */
export const useAnalysis = defineStore('analysis', () => {
  const doc = useDocument()
  const file = useFile()
  const highlight = shallowRef<HighlightKind | null>(null)
  const shown = shallowRef<Analysis | null>(null)

  const isLarge = (): boolean => doc.maze.cells.length > (doc.maze.mesh ? MOST_LIVE_MESH_CELLS : MOST_LIVE_CELLS)
  const isDue = (): boolean => file.isReady && !(isLarge() && doc.hasOpenEdit)
  const verdict = useJobResult('analyze', () => (isDue() ? { maze: doc.maze } : null))
  const lighting = useJobResult('highlight', () =>
    highlight.value && isDue() ? { maze: doc.maze, kind: highlight.value } : null,
  )

  watch(verdict.result, (result, _before, onCleanup) => {
    if (result) return void (shown.value = result)
    const timer = setTimeout(() => (shown.value = null), STAND_IN_MS)
    onCleanup(() => clearTimeout(timer))
  })
  const mazeItself = computed(() => doc.maze)
  watch(mazeItself, () => (shown.value = null))

  return {
    shown,
    error: verdict.error,
    retry: verdict.retry,
    highlight,
    litCells: computed(() => lighting.result.value?.cells ?? null),
    farthest: computed(() => lighting.result.value?.farthest ?? null),
  }
})
