<script setup lang="ts">
import { clamp } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { Box, Point } from '@shared/maze/geometry'

/** In shares of the picture, like the crop itself. */
const LEAST_SIDE = 0.05
const KEY_STEP = 0.02
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
const CORNERS = [
  { across: 'left', down: 'top' },
  { across: 'right', down: 'top' },
  { across: 'left', down: 'bottom' },
  { across: 'right', down: 'bottom' },
] as const
type Corner = (typeof CORNERS)[number]

const crop = defineModel<Box>({ required: true })
const area = useTemplateRef('area')
const drag = shallowRef<{ anchor: Point; box: Box } | null>(null)
const shown = computed(() => drag.value?.box ?? crop.value)

const percent = (share: number): string => `${100 * share}%`
const pointOf = ({ across, down }: Corner): Point => ({ x: shown.value[across], y: shown.value[down] })
const oppositeOf = (corner: Corner): Point => pointOf(CORNERS[3 - CORNERS.indexOf(corner)])
const isRoomy = (box: Box): boolean => Math.min(box.right - box.left, box.bottom - box.top) >= LEAST_SIDE

const between = (a: Point, b: Point): Box => ({
  left: clamp(Math.min(a.x, b.x), 0, 1),
  top: clamp(Math.min(a.y, b.y), 0, 1),
  right: clamp(Math.max(a.x, b.x), 0, 1),
  bottom: clamp(Math.max(a.y, b.y), 0, 1),
})

function pointUnder({ clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = (area.value as HTMLElement).getBoundingClientRect()
  return { x: (clientX - left) / width, y: (clientY - top) / height }
}

function press(event: PointerEvent, anchor: Point): void {
  area.value?.setPointerCapture(event.pointerId)
  drag.value = { anchor, box: crop.value }
}

function move(event: PointerEvent): void {
  if (drag.value) drag.value = { ...drag.value, box: between(drag.value.anchor, pointUnder(event)) }
}

function release(): void {
  if (drag.value && isRoomy(drag.value.box)) crop.value = drag.value.box
  drag.value = null
}

function nudge(event: KeyboardEvent, corner: Corner): void {
  const arrow = ARROWS[event.key]
  if (!arrow) return
  event.preventDefault()
  const { x, y } = pointOf(corner)
  const box = between(oppositeOf(corner), { x: x + arrow.x * KEY_STEP, y: y + arrow.y * KEY_STEP })
  if (isRoomy(box)) crop.value = box
}
</script>

<!-- Lies over a picture. Dragging marks the part to keep, and arrow keys move its corners. -->
<template>
  <div
    ref="area"
    class="area"
    data-testid="crop"
    @pointerdown.left="press($event, pointUnder($event))"
    @pointermove="move"
    @pointerup="release"
    @pointercancel="drag = null"
  >
    <div class="shade">
      <div :style="{ inset: [shown.top, 1 - shown.right, 1 - shown.bottom, shown.left].map(percent).join(' ') }" />
    </div>
    <button
      v-for="corner in CORNERS"
      :key="corner.down + corner.across"
      type="button"
      :aria-label="`Crop, ${corner.down} ${corner.across} corner`"
      title="Drag, or use the arrow keys"
      :style="{ left: percent(shown[corner.across]), top: percent(shown[corner.down]) }"
      @pointerdown.left.stop="press($event, oppositeOf(corner))"
      @keydown="nudge($event, corner)"
    />
  </div>
</template>

<style scoped>
.area,
.shade {
  position: absolute;
  inset: 0;
}

.area {
  cursor: crosshair;
  touch-action: none;
}

.shade {
  overflow: hidden;
}

.shade div {
  position: absolute;
  box-shadow: 0 0 0 100vmax #0008;
}

button {
  position: absolute;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: radial-gradient(circle, #fff 3px, var(--accent) 4px 5px, transparent 6px);
  translate: -50% -50%;
  cursor: move;
}
</style>
