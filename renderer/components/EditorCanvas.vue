<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useCanvasKeys } from '../composables/use-canvas-keys'
import { useCanvasPainting } from '../composables/use-canvas-painting'
import { useCanvasPointer } from '../composables/use-canvas-pointer'
import { useEditor } from '../tools/editor'
import TracingPicture from './TracingPicture.vue'

const editor = useEditor()
const surface = useTemplateRef('surface')
useCanvasPainting(surface, useTemplateRef('base'), useTemplateRef('overlay'))
const { panState } = useCanvasPointer(surface)
const { announcement } = useCanvasKeys(surface)

const cursor = computed(() => panState.value ?? (editor.isOverEndpoint ? 'move' : 'crosshair'))
</script>

<template>
  <div
    ref="surface"
    class="surface"
    role="application"
    aria-label="Maze"
    aria-describedby="canvas-keys"
    tabindex="0"
    :style="{ cursor }"
  >
    <canvas ref="base" aria-hidden="true" />
    <TracingPicture />
    <canvas ref="overlay" aria-hidden="true" />
  </div>
  <p id="canvas-keys" hidden>
    Arrow keys move the cursor. Enter uses the tool, and Shift with an arrow drags it. The digits switch the cell’s
    walls, clockwise from the top.
  </p>
  <p class="visually-hidden" aria-live="polite" data-testid="announcement">{{ announcement }}</p>
</template>

<style scoped>
.surface,
canvas:not(.tracing) {
  position: absolute;
  width: 100%;
  height: 100%;
}

.surface {
  outline: 0;
  touch-action: none;
}
</style>
