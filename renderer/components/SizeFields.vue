<script setup lang="ts">
import { LIMITS } from '@shared/limits'
import type { Shape } from '@shared/maze/grid'
import NumberField from './kit/NumberField.vue'

defineProps<{ shape: Shape }>()
const rows = defineModel<number>('rows', { required: true })
const cols = defineModel<number>('cols', { required: true })
</script>

<template>
  <NumberField v-if="shape === 'circle'" v-model="rows" label="Rings" :min="2" :max="LIMITS.rings" />
  <div v-else class="columns">
    <NumberField v-model="rows" label="Rows" :min="1" :max="LIMITS.cells" />
    <NumberField v-model="cols" label="Columns" :min="1" :max="LIMITS.cells" />
  </div>
</template>
