<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@shared/base/limits'
import { type Shape, shapeOf } from '@shared/maze/shapes/list'
import NumberField from './kit/NumberField.vue'

const props = defineProps<{ shape: Shape }>()
const kind = computed(() => shapeOf(props))
const rows = defineModel<number>('rows', { required: true })
const cols = defineModel<number>('cols', { required: true })
</script>

<template>
  <NumberField
    v-if="kind.round"
    v-model="rows"
    :label="`${kind.axes[0]}s`"
    :min="kind.round.leastRows"
    :max="kind.round.mostRows"
  />
  <div v-else class="columns">
    <NumberField v-model="rows" label="Rows" :min="1" :max="LIMITS.cells" />
    <NumberField v-model="cols" label="Columns" :min="1" :max="LIMITS.cells" />
  </div>
</template>
