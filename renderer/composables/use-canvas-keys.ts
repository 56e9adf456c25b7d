import { useEventListener } from '@vueuse/core'
import { computed, type ComputedRef, type ShallowRef } from 'vue'
import { isOpen, NO_CELL } from '@shared/maze/cell'
import { centreOf } from '@shared/maze/geometry'
import type { Position } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { shapeOf } from '@shared/maze/shapes/list'
import { describeCell } from '../canvas/describe-cell'
import { useDocument } from '../stores/document'
import { useViewport } from '../stores/viewport'
import { useEditor } from '../tools/editor'
import type { Pointer } from '../tools/tool'

const ARROWS: Record<string, Position> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }

/** The cell cursor: every tool from the keyboard, and words for a screen reader. */
export function useCanvasKeys(surface: Readonly<ShallowRef<HTMLElement | null>>): {
  announcement: ComputedRef<string>
} {
  const doc = useDocument()
  const editor = useEditor()
  const viewport = useViewport()
  let isDragging = false

  /** In the cursor's cell: at its centre, or just inside a corner. */
  function pointer(isStraight = false): Pointer {
    const centre = centreOf(gridOf(doc.maze).geometry, editor.cursor)
    const { x, y } = editor.cursorCorner ?? centre
    return { x: x + (centre.x - x) / 50, y: y + (centre.y - y) / 50, isReversed: false, isStraight, isKeyboard: true }
  }

  function showCursor(): void {
    if (editor.cursor === NO_CELL) editor.cursor = Math.max(0, doc.maze.start)
    editor.hovering = null
    viewport.reveal(pointer())
  }

  function endDrag(): void {
    if (isDragging) void editor.release()
    isDragging = false
  }

  function move(key: string, drags: boolean): void {
    const next = shapeOf(doc.maze).cellToward(gridOf(doc.maze), editor.cursor, ARROWS[key])
    if (next === NO_CELL) return
    if (drags && !isDragging) editor.press(pointer())
    isDragging ||= drags
    editor.cursor = next
    if (drags) editor.drag([pointer()])
    showCursor()
  }

  function switchWall(side: number): void {
    doc.edit((edit) => edit.setWall(editor.cursor, side, isOpen(doc.maze.cells[editor.cursor], side)))
  }

  useEventListener(surface, 'keydown', (event) => {
    const isDigit = /^[1-6]$/.test(event.key)
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in ARROWS || event.key === 'Enter' || isDigit))
      return
    event.preventDefault()
    if (editor.cursor === NO_CELL) return showCursor()
    if (event.key in ARROWS) return move(event.key, event.shiftKey)
    endDrag()
    if (isDigit) return switchWall(Number(event.key) - 1)
    const { useOnRoom } = editor.tool
    if (useOnRoom && doc.maze.style === 'walls') return doc.edit((edit) => useOnRoom(edit, editor.cursor))
    editor.press(pointer(event.shiftKey))
    void editor.release()
  })
  useEventListener(surface, 'keyup', (event) => event.key === 'Shift' && endDrag())
  useEventListener(surface, 'focus', () => surface.value?.matches(':focus-visible') && showCursor())
  useEventListener(surface, 'blur', endDrag)

  return { announcement: computed(() => (editor.cursor === NO_CELL ? '' : describeCell(doc.maze, editor.cursor))) }
}
