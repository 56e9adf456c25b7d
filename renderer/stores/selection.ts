import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Box } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'
import type { Part, Rect } from '@shared/reshape/selection'
import { useDocument } from './document'
import { useMazeJobs } from './maze-jobs'

/** A part that was just moved or pasted. Moved again, it uncovers what it lay on instead of leaving a hole. */
export interface Floating {
  /** The maze before the part was first laid down. */
  ground: Maze
  part: Part
  /** All of the part, which may hang over the maze's edge. */
  rect: Rect
}

export const useSelection = defineStore('selection', () => {
  const doc = useDocument()
  const box = shallowRef<Box | null>(null)
  const laid = shallowRef<{ floating: Floating; version: number } | null>(null)

  /** Only on squares, where a selection is whole cells and can be moved. */
  const rect = computed((): Rect | null => {
    if (!box.value || doc.maze.shape !== 'square') return null
    const { left, top, right, bottom } = box.value
    return { row: top, col: left, rows: bottom - top, cols: right - left }
  })

  /** Cut down to the maze and, on squares, widened to whole cells. */
  function select(wanted: Box | null): void {
    laid.value = box.value = null
    if (!wanted) return
    const { width, height } = gridOf(doc.maze).geometry
    const [down, up] = doc.maze.shape === 'square' ? [Math.floor, Math.ceil] : [Number, Number]
    const [left, top] = [Math.max(0, down(wanted.left)), Math.max(0, down(wanted.top))]
    const [right, bottom] = [Math.min(width, up(wanted.right)), Math.min(height, up(wanted.bottom))]
    if (left < right && top < bottom) box.value = { left, top, right, bottom }
  }

  const selectRect = ({ row, col, rows, cols }: Rect): void =>
    select({ left: col, top: row, right: col + cols, bottom: row + rows })

  function float(floating: Floating): void {
    selectRect(floating.rect)
    laid.value = { floating, version: doc.version }
  }

  /** Has an engine lay the part down, as a large one takes long. */
  async function lay(floating: Floating): Promise<void> {
    const { ground, part, rect } = floating
    const change = { kind: 'lay', part, row: rect.row, col: rect.col } as const
    if (await useMazeJobs().apply('Placing', 'reshape', { maze: ground, change })) float(floating)
    else select(null)
  }

  watch([() => gridOf(doc.maze), () => doc.index], () => select(null), { flush: 'sync' })
  const floating = computed(() => (laid.value?.version === doc.version ? laid.value.floating : null))
  return { box, rect, floating, select, selectRect, float, lay }
})
