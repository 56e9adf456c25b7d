import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { draftCells, draftOf } from '@shared/maze/draft'
import { useDocument } from './document'

/** The solution that is being drawn. It is a detail of its maze until a maze is grown around it. */
export const useDraftRoute = defineStore('draft-route', () => {
  const doc = useDocument()
  /** In the middle of a stroke. */
  const drawing = shallowRef<readonly number[] | null>(null)
  const draft = computed(() => doc.maze.draft)
  const maze = computed(() => doc.maze)
  const cells = computed(() => drawing.value ?? draftCells(maze.value, draft.value))

  /** One undo step. */
  function keep(route: readonly number[]): void {
    drawing.value = null
    doc.setDetails({ draft: draftOf(doc.maze, route) })
  }

  return { cells, drawing, keep }
})
