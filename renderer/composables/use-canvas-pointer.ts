import { useEventListener } from '@vueuse/core'
import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue'
import { NO_CELL } from '@shared/maze/cell'
import { distance, type Point } from '@shared/maze/geometry'
import { toMaze } from '../canvas/view'
import { useViewport } from '../stores/viewport'
import { useEditor } from '../tools/editor'
import { pan } from '../tools/pan'
import type { Pointer } from '../tools/tool'

const MIDDLE_BUTTON = 1
/** Bits of `buttons`: the right button, and a pen's eraser. */
const REVERSING_BUTTONS = 2 | 32
/** A mouse wheel's notch is about 100, and a trackpad's pinch comes in many small steps. */
const MOST_WHEEL_STEP = 24
const ZOOM_PER_WHEEL_STEP = 1.01

/** Mouse, pen and touch on the canvas. One pointer uses the tool; two fingers, the middle button or Space move the view. */
export function useCanvasPointer(surface: Readonly<ShallowRef<HTMLElement | null>>): {
  panState: ComputedRef<'grab' | 'grabbing' | null>
} {
  const editor = useEditor()
  const viewport = useViewport()
  const pressed = new Map<number, Point>()
  const isPanning = shallowRef(false)
  const isSpaceDown = shallowRef(false)
  const wantsToPan = (): boolean => isSpaceDown.value || editor.tool === pan

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = (surface.value as HTMLElement).getBoundingClientRect()
    return { x: (clientX - left) * viewport.pixelRatio, y: (clientY - top) * viewport.pixelRatio }
  }

  const pointerOf = (event: PointerEvent): Pointer => ({
    ...toMaze(viewport.view, pixelOf(event)),
    isReversed: (event.buttons & REVERSING_BUTTONS) !== 0,
    isStraight: event.shiftKey,
  })

  /** The middle of the pressed pointers, and how far apart the first two are. */
  function grip(): Point & { span: number } {
    const [first, second = first] = pressed.values()
    return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span: distance(first, second) }
  }

  useEventListener(surface, 'pointerdown', (event) => {
    // A palm that rests on the screen must not disturb the pen.
    if (event.pointerType === 'touch' && editor.isStroking && event.isPrimary) return
    surface.value?.setPointerCapture(event.pointerId)
    pressed.set(event.pointerId, pixelOf(event))
    editor.cursor = NO_CELL
    isPanning.value = pressed.size > 1 || event.button === MIDDLE_BUTTON || wantsToPan()
    if (isPanning.value) editor.cancel()
    else editor.press(pointerOf(event))
  })

  useEventListener(surface, 'pointermove', (event) => {
    editor.hovering = event.pointerType === 'touch' || isPanning.value ? null : pointerOf(event)
    if (!pressed.has(event.pointerId)) return
    const before = grip()
    pressed.set(event.pointerId, pixelOf(event))
    if (isPanning.value) {
      const after = grip()
      viewport.panBy(after.x - before.x, after.y - before.y)
      if (before.span > 0) viewport.zoomBy(after.span / before.span, after)
    } else {
      const samples = event.getCoalescedEvents()
      editor.drag((samples.length > 0 ? samples : [event]).map(pointerOf))
    }
  })

  useEventListener(surface, ['pointerup', 'pointercancel'], (event: PointerEvent) => {
    if (!pressed.delete(event.pointerId)) return
    if (pressed.size === 0) isPanning.value = false
    if (event.type === 'pointerup') void editor.release()
    else editor.cancel()
  })
  useEventListener(surface, 'pointerleave', () => (editor.hovering = null))
  useEventListener(surface, 'contextmenu', (event) => event.preventDefault())

  useEventListener(
    surface,
    'wheel',
    (event) => {
      event.preventDefault()
      const step = Math.max(-MOST_WHEEL_STEP, Math.min(-event.deltaY, MOST_WHEEL_STEP))
      if (event.ctrlKey || event.metaKey) viewport.zoomBy(ZOOM_PER_WHEEL_STEP ** step, pixelOf(event))
      else viewport.panBy(-event.deltaX * viewport.pixelRatio, -event.deltaY * viewport.pixelRatio)
      editor.hovering = null
    },
    { passive: false },
  )

  useEventListener(['keydown', 'keyup'], (event: KeyboardEvent) => {
    if (event.code !== 'Space') return
    // Over the maze, Space pans even while a button that was clicked still has the focus.
    const isOurs = surface.value?.matches(':hover, :focus') && !(event.target as Element).matches('input, select')
    isSpaceDown.value = event.type === 'keydown' && Boolean(isOurs)
    if (isOurs) event.preventDefault()
  })
  useEventListener('blur', () => (isSpaceDown.value = false))

  return { panState: computed(() => (isPanning.value ? 'grabbing' : wantsToPan() ? 'grab' : null)) }
}
