<script setup lang="ts">
import { ref, watch } from 'vue'
import { messageOf } from '@shared/base/result'
import type { WallStyle } from '@shared/maze/cells'
import type { Maze } from '@shared/maze/maze'
import { type Shape, isSquare } from '@shared/maze/shapes/list'
import { useTasks } from '../stores/tasks'
import AppDialog from './kit/AppDialog.vue'
import SegmentedField from './kit/SegmentedField.vue'
import { SHAPE_CHOICES, styleChoices } from './shape-choices'
import SizeFields from './SizeFields.vue'

defineProps<{ title: string }>()
const emit = defineEmits<{ close: [maze?: Maze] }>()

// Odd, so that blocks come out as rooms and walls in turn.
const rows = ref(15)
const cols = ref(21)
const shape = ref<Shape>('square')
const style = ref<WallStyle>('walls')
const problem = ref('')

watch(shape, (next) => !isSquare({ shape: next }) && (style.value = 'walls'))
watch([rows, cols, shape, style], () => (problem.value = ''))

async function create(): Promise<void> {
  const size = { shape: shape.value, rows: rows.value, cols: cols.value }
  try {
    const maze = await useTasks().run('Making the maze…', 'blank', { size, style: style.value })
    if (maze) emit('close', maze)
  } catch (error) {
    problem.value = messageOf(error)
  }
}
</script>

<template>
  <AppDialog :title @close="emit('close')" @submit="create">
    <div class="stack">
      <SizeFields v-model:rows="rows" v-model:cols="cols" :shape />
      <SegmentedField v-model="style" label="Walls" :choices="styleChoices(shape)" />
      <SegmentedField v-model="shape" label="Cells" :choices="SHAPE_CHOICES" />
      <p v-if="problem" class="callout error" role="alert">{{ problem }}</p>
    </div>
    <template #footer>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary">Create</button>
    </template>
  </AppDialog>
</template>
