<script setup lang="ts">
import { computed, ref } from 'vue'
import { messageOf } from '@shared/base/result'
import { countCells } from '@shared/maze/grid-of'
import { shapeOf } from '@shared/maze/shapes/list'
import type { Change } from '@shared/reshape/reshape'
import type { Anchor } from '@shared/reshape/resize'
import { useDocument } from '../stores/document'
import AppDialog from './kit/AppDialog.vue'
import SizeFields from './SizeFields.vue'

const emit = defineEmits<{ close: [change?: Change] }>()

const PLACES = [0, 0.5, 1] as const
const ANCHORS: Anchor[] = PLACES.flatMap((y) => PLACES.map((x) => ({ x, y })))
const NAMES = ['Top left', 'Top', 'Top right', 'Left', 'Centre', 'Right', 'Bottom left', 'Bottom', 'Bottom right']

const { maze } = useDocument()
const rows = ref(maze.rows)
const cols = ref(maze.cols)
const anchor = ref(0)

const problem = computed(() => {
  try {
    countCells({ shape: maze.shape, rows: rows.value, cols: cols.value })
    return null
  } catch (error) {
    return messageOf(error)
  }
})
</script>

<template>
  <AppDialog
    title="Resize"
    @close="emit('close')"
    @submit="emit('close', { kind: 'resize', rows, cols, anchor: ANCHORS[anchor] })"
  >
    <div class="stack">
      <SizeFields v-model:rows="rows" v-model:cols="cols" :shape="maze.shape" />
      <div v-if="shapeOf(maze).tiling" class="row anchor">
        <div class="places" role="radiogroup" aria-label="The part that stays put">
          <input
            v-for="(name, at) in NAMES"
            :key="name"
            v-model="anchor"
            type="radio"
            name="anchor"
            :value="at"
            :aria-label="name"
            :title="name"
          />
        </div>
        <p class="hint">
          The {{ NAMES[anchor].toLowerCase() }} stays put. The other sides are cut off, or get open floor.
        </p>
      </div>
      <p v-if="problem" class="callout error" role="alert">{{ problem }}</p>
    </div>
    <template #footer>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="problem !== null">Resize</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.anchor {
  gap: var(--space-4);
}

.places {
  display: grid;
  grid-template: repeat(3, 26px) / repeat(3, 26px);
  gap: 2px;
}

input {
  margin: 0;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  appearance: none;
}

input:checked {
  border-color: var(--accent);
  background: var(--accent);
}
</style>
