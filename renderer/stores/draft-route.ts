import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { gridOf } from '@shared/maze/grid-of'
import { useDocument } from './document'

/** The solution being drawn, until a maze is grown around it. It is no part of the document, and has its own undo. */
export const useDraftRoute = defineStore('draft-route', () => {
  const doc = useDocument()
  /** The route after each stroke. */
  const strokes = shallowRef<(readonly number[])[]>([])
  const cells = computed(() => strokes.value.at(-1) ?? [])
  const clear = (): void => void (strokes.value = [])
  watch([() => gridOf(doc.maze), () => doc.index], clear, { flush: 'sync' })

  return {
    cells,
    clear,
    beginStroke: (): void => void (strokes.value = [...strokes.value, cells.value]),
    update: (route: readonly number[]): void => void (strokes.value = [...strokes.value.slice(0, -1), route]),
    undoStroke: (): void => void (strokes.value = strokes.value.slice(0, -1)),
  }
})
