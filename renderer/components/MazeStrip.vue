<script setup lang="ts">
import { useElementSize, useScroll } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { reportingFailure } from '../commands/command'
import { addMaze, deleteMaze, duplicateMaze, moveMaze } from '../commands/strip'
import { useDocument } from '../stores/document'
import { useFile } from '../stores/file'
import CommandButton from './kit/CommandButton.vue'
import MazeThumbnail from './MazeThumbnail.vue'

const PITCH_PX = 62
const DRAG_TYPE = 'application/x-mazewright-index'

const doc = useDocument()
const file = useFile()
const list = useTemplateRef('list')
const { width } = useElementSize(list)
const { x: scrolled } = useScroll(list)
const dropAt = shallowRef<number | null>(null)

/** Only these exist in the page, however long the book. The current one always does, for screen readers. */
const inView = computed(() => {
  const first = Math.max(0, Math.floor(scrolled.value / PITCH_PX) - 2)
  const end = Math.min(doc.mazes.length, first + Math.ceil(width.value / PITCH_PX) + 4)
  const near = Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset)
  return file.isReady ? [...new Set([...near, doc.index])].sort((a, b) => a - b) : []
})

watch(
  () => doc.index,
  (index) => {
    const element = list.value as HTMLElement
    element.scrollLeft = Math.max((index + 1) * PITCH_PX - width.value, Math.min(element.scrollLeft, index * PITCH_PX))
  },
  { flush: 'post' },
)

function onKeydown(event: KeyboardEvent): void {
  const to = { ArrowLeft: doc.index - 1, ArrowRight: doc.index + 1, Home: 0, End: doc.mazes.length - 1 }[event.key]
  if (to === undefined && event.key !== 'Delete') return
  event.preventDefault()
  if (to === undefined) void reportingFailure(() => doc.mazes.length > 1 && deleteMaze.run())
  else if (event.shiftKey) moveMaze(doc.index, to)
  else doc.select(to)
}

const selectText = (event: Event): void => (event.target as HTMLInputElement).select()

function goTo(event: Event): void {
  const input = event.target as HTMLInputElement
  doc.select((parseInt(input.value) || doc.index + 1) - 1)
  input.value = String(doc.index + 1)
}

function onDragOver(event: DragEvent, index: number): void {
  if (!event.dataTransfer?.types.includes(DRAG_TYPE)) return
  event.preventDefault()
  dropAt.value = index
}

function onDrop(event: DragEvent, index: number): void {
  const from = event.dataTransfer?.getData(DRAG_TYPE)
  if (from) moveMaze(Number(from), index)
}
</script>

<template>
  <section class="row" aria-label="Mazes in this document">
    <div
      ref="list"
      class="list"
      role="listbox"
      aria-label="Mazes"
      aria-orientation="horizontal"
      :aria-activedescendant="file.isReady ? `maze-${doc.index}` : undefined"
      tabindex="0"
      @keydown="onKeydown"
      @wheel.passive="scrolled += $event.deltaY"
    >
      <div class="track" :style="{ width: `${doc.mazes.length * PITCH_PX}px` }">
        <MazeThumbnail
          v-for="index in inView"
          :id="`maze-${index}`"
          :key="index"
          :index
          :class="{ target: dropAt === index }"
          :style="{ left: `${index * PITCH_PX}px` }"
          draggable="true"
          @click="doc.select(index)"
          @dragstart="$event.dataTransfer?.setData(DRAG_TYPE, String(index))"
          @dragover="onDragOver($event, index)"
          @dragend="dropAt = null"
          @drop="onDrop($event, index)"
        />
      </div>
    </div>
    <label v-if="doc.mazes.length > 1" class="row hint">
      <input
        type="text"
        inputmode="numeric"
        aria-label="Maze number"
        :value="doc.index + 1"
        @focus="selectText"
        @change="goTo"
      />
      of {{ doc.mazes.length }}
    </label>
    <div>
      <CommandButton :command="addMaze" class="quiet" icon />
      <CommandButton :command="duplicateMaze" class="quiet" icon />
      <CommandButton :command="deleteMaze" class="quiet" icon />
    </div>
  </section>
</template>

<style scoped>
section {
  padding-inline: var(--space-2);
  border-top: 1px solid var(--line);
}

.list {
  flex: 1;
  height: 74px;
  overflow: auto hidden;
  outline: 0;
}

label {
  gap: var(--space-1);
  white-space: nowrap;
}

label input {
  width: 48px;
  height: 26px;
  color: var(--text);
  text-align: center;
}

.track {
  position: relative;
  height: 100%;
}

.list:focus-visible [aria-selected='true'],
.target {
  outline: 2px dashed var(--accent-text);
  outline-offset: 2px;
}
</style>
