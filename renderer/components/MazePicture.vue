<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, onScopeDispose, useTemplateRef, watchPostEffect } from 'vue'
import { hasCrossings } from '@shared/maze/graph'
import { gridOf } from '@shared/maze/grid-of'
import { lookFor, type Look } from '@shared/maze/look'
import type { Maze } from '@shared/maze/maze'
import { canvasPen } from '../canvas/canvas-pen'
import { paintMarks } from '../canvas/paint-marks'
import { paperMargin } from '../canvas/paint-scene'
import type { Scene } from '../canvas/scene'
import { Tiles } from '../canvas/tiles'
import { fittedView } from '../canvas/view'

/** A maze on white paper, fitted to this element. Change `version` when the maze changes in place. */
const props = defineProps<{
  maze: Maze
  look: Look
  version?: number
  isThumbnail?: boolean
}>()

const canvas = useTemplateRef('canvas')
const { width, height } = useElementSize(useTemplateRef('frame'))
const screen = useDevicePixelRatio()
// On a coarse screen a thumbnail is drawn double, to show walls and not grey. Any other factor would skip pixels, and speckle.
const pixelRatio = computed(() => screen.pixelRatio.value * (props.isThumbnail && screen.pixelRatio.value < 2 ? 2 : 1))
let frameRequest = 0
onScopeDispose(() => cancelAnimationFrame(frameRequest))

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d')
  const size = {
    width: Math.round(width.value * pixelRatio.value),
    height: Math.round(height.value * pixelRatio.value),
  }
  const { maze, look, version } = props
  void version
  cancelAnimationFrame(frameRequest)
  if (!context || size.width === 0 || size.height === 0) return
  const scene: Scene = { maze, look: lookFor(maze, look), isWoven: hasCrossings(maze) }
  const view = fittedView(gridOf(maze).geometry, paperMargin(scene), { x: 0, y: 0, ...size })
  const tiles = new Tiles(context)
  tiles.resize(size)
  const paint = (): void => {
    if (!tiles.paint(scene, view)) frameRequest = requestAnimationFrame(paint)
    else if (!props.isThumbnail) paintMarks(scene, canvasPen(context, view), pixelRatio.value / view.scale)
  }
  paint()
})
</script>

<template>
  <div ref="frame" class="maze-picture"><canvas ref="canvas" aria-hidden="true" /></div>
</template>

<style scoped>
.maze-picture {
  position: relative;
  min-width: 0;
  min-height: 0;
}

canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
