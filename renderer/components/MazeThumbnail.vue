<script setup lang="ts">
import { refThrottled } from '@vueuse/core'
import { computed } from 'vue'
import { useDocument } from '../stores/document'
import MazePicture from './MazePicture.vue'

const REDRAW_EVERY_MS = 300

const { index } = defineProps<{ index: number }>()
const doc = useDocument()
const maze = computed(() => doc.mazes[index])
const title = computed(() => (doc.versionOf(maze.value), maze.value.title))
const version = refThrottled(
  computed((last?: number) => (doc.hasOpenEdit && last ? last : doc.versionOf(maze.value))),
  REDRAW_EVERY_MS,
)
</script>

<template>
  <div
    class="thumbnail"
    role="option"
    :aria-selected="index === doc.index"
    :aria-label="`Maze ${index + 1} ${title}`"
    :aria-posinset="index + 1"
    :aria-setsize="doc.mazes.length"
    :title
  >
    <MazePicture :maze :look="doc.layout.look" :version is-thumbnail />
    <span v-if="doc.mazes.length > 1" aria-hidden="true">{{ index + 1 }}</span>
  </div>
</template>

<style scoped>
.thumbnail {
  position: absolute;
  top: var(--space-2);
  display: grid;
  width: 54px;
  height: 54px;
  margin-left: var(--space-1);
  overflow: hidden;
  border-radius: var(--radius);
  background: #fff;
  box-shadow: 0 0 0 1px var(--line-strong);
}

[aria-selected='true'] {
  box-shadow: 0 0 0 3px var(--accent);
}

span {
  position: absolute;
  bottom: 0;
  padding-inline: var(--space-1);
  border-top-right-radius: var(--radius);
  background: var(--surface);
  font-size: 11px;
}

[aria-selected='true'] span {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
