<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { drawWalls } from '@shared/draw/draw-maze'
import { wholeBox } from '@shared/maze/geometry'
import { sideToward } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { defaultLook, type DrawingStyle } from '@shared/maze/look'
import { carve, createMaze } from '@shared/maze/maze'
import { canvasPen } from '../../canvas/canvas-pen'

const { drawingStyle } = defineProps<{ drawingStyle: DrawingStyle }>()

const SIDE_PX = 132
const VIEW = { scale: 36, x: 12, y: 12 }
const CORRIDORS = [
  [0, 3, 4, 1, 2, 5, 8],
  [3, 6, 7],
]

const maze = { ...createMaze({ shape: 'square', rows: 3, cols: 3 }), start: 0, ends: [8] }
const grid = gridOf(maze)
for (const cells of CORRIDORS)
  cells.slice(1).forEach((cell, at) => carve(maze.cells, grid, cell, sideToward(grid, cell, cells[at])))

const canvas = useTemplateRef('canvas')
watchPostEffect(() => {
  const context = canvas.value?.getContext('2d')
  if (!context) return
  context.reset()
  drawWalls(maze, wholeBox(grid.geometry), canvasPen(context, VIEW, false), { ...defaultLook(), style: drawingStyle })
})
</script>

<!-- A small maze, drawn by the style itself. -->
<template>
  <canvas ref="canvas" :width="SIDE_PX" :height="SIDE_PX" aria-hidden="true" />
</template>

<style scoped>
canvas {
  width: 44px;
  height: 44px;
  border-radius: 4px;
  background: #fff;
}
</style>
