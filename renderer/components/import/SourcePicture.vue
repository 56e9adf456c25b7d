<script setup lang="ts">
import { useJobResult } from '../../stores/use-job-result'
import PixelCanvas from '../kit/PixelCanvas.vue'

const LONGEST_SIDE_PX = 1000
/** A picture smaller than this is enlarged, and its pixels should then stay sharp. */
const SMALL_PX = 300

const props = defineProps<{ bytes: Uint8Array }>()

// The engine decodes it, so that the window never parses a file from elsewhere.
const { result } = useJobResult('previewPicture', () => ({ bytes: props.bytes, longestSide: LONGEST_SIDE_PX }))
</script>

<template>
  <PixelCanvas
    :pixels="result"
    role="img"
    aria-label="The picture"
    :class="{ small: result && result.width < SMALL_PX }"
  />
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
