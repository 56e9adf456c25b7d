<script setup lang="ts">
import { computed } from 'vue'
import type { RgbaPicture } from '@shared/image/picture'
import { wholeBox } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { pixelsOver } from '../canvas/view'
import { useDocument } from '../stores/document'
import { useTracing } from '../stores/tracing'
import { useViewport } from '../stores/viewport'
import PixelCanvas from './kit/PixelCanvas.vue'

const doc = useDocument()
const tracing = useTracing()
const viewport = useViewport()
const mazeBox = computed(() => wholeBox(gridOf(doc.maze).geometry))

/** On the middle of the maze, as large as fits. The browser moves it, so a frame paints no more than without it. */
function placing(picture: RgbaPicture): string {
  const { x, y, width, height } = pixelsOver(viewport.view, mazeBox.value)
  const scale = Math.min(width / picture.width, height / picture.height)
  const [left, top] = [x + (width - scale * picture.width) / 2, y + (height - scale * picture.height) / 2]
  return `scale(${1 / viewport.pixelRatio}) translate(${left}px, ${top}px) scale(${scale})`
}
</script>

<template>
  <PixelCanvas
    v-if="tracing.picture && tracing.isShown"
    class="tracing"
    data-testid="tracing"
    aria-hidden="true"
    :pixels="tracing.picture"
    :style="{ transform: placing(tracing.picture) }"
  />
</template>

<style scoped>
/* It lies over the maze's white paper, and only ever darkens it, so the walls look as if they were on top. */
.tracing {
  position: absolute;
  opacity: 0.3;
  mix-blend-mode: multiply;
  transform-origin: 0 0;
  pointer-events: none;
}
</style>
