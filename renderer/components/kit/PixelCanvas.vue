<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { RgbaPicture } from '@shared/image/picture'

const { pixels } = defineProps<{ pixels: RgbaPicture | null }>()
const canvas = useTemplateRef('canvas')

watchPostEffect(() => {
  if (!pixels || !canvas.value) return
  const { width, height, data } = pixels
  Object.assign(canvas.value, { width, height })
  canvas.value.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0)
})
</script>

<template>
  <canvas ref="canvas" />
</template>
