<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { useJobResult } from '../../stores/use-job-result'

const LONGEST_SIDE_PX = 1000
/** A picture smaller than this is enlarged, and its pixels should then stay sharp. */
const SMALL_PX = 300

const props = defineProps<{ bytes: Uint8Array }>()

// The engine decodes it, so that the window never parses a file from elsewhere.
const { result } = useJobResult('previewPicture', () => ({ bytes: props.bytes, longestSide: LONGEST_SIDE_PX }))
const canvas = useTemplateRef('canvas')

watchPostEffect(() => {
  if (!result.value || !canvas.value) return
  const { width, height, data } = result.value
  Object.assign(canvas.value, { width, height })
  canvas.value.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0)
})
</script>

<template>
  <canvas ref="canvas" role="img" aria-label="The picture" :class="{ small: result && result.width < SMALL_PX }" />
</template>

<style scoped>
canvas {
  width: 100%;
  object-fit: contain;
}

.small {
  image-rendering: pixelated;
}
</style>
